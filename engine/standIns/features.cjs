// Every browser that can run the bundle has these. Phaser's own tests open a WebGL context and read pixels back.
module.exports = { canvas: true, supportNewBlendModes: true };
