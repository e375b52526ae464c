// For a step of the boot that the stage's configuration turns off.
module.exports = () => {};
