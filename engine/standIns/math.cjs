// The core requires all of `Phaser.Math` to seed one generator. The games have their own, in src/logic/core/Random.ts.
module.exports = { RandomDataGenerator: require('./Idle.cjs') };
