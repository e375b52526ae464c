// The core parses only background colours, and the canvas takes a CSS colour as it is.
module.exports = (rgba) => ({ rgba });
