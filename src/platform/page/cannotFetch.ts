/** Whether the page's origin bars it from its own files, as in a sandbox or from `file://`. Tags still load. */
export const cannotFetch = (): boolean => origin === 'null' || location.protocol === 'file:';
