// All that the core reads about the device. `es2019` lets it use the browser's own stable sort.
module.exports = { os: {}, input: {}, browser: { es2019: true }, features: require('./features.cjs') };
