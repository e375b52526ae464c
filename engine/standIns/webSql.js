import localStorageDriver from 'localforage/src/drivers/localstorage.js';

// Browsers have dropped WebSQL, but localforage insists on a whole driver under that name.
export default { ...localStorageDriver, _driver: 'webSQLStorage', _support: false };
