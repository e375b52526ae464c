// The parts of Phaser that the games use. webpack.config.js resolves `import Phaser from 'phaser'` to this file.
// The typings still describe all of Phaser, so a call to a part that is left out compiles and then throws.

// These register themselves as they load.
require('phaser/src/events/EventEmitter');
require('phaser/src/cameras/2d/CameraManager');
require('phaser/src/scene/ScenePlugin');
require('phaser/src/gameobjects/DisplayList');
require('phaser/src/gameobjects/UpdateList');
require('phaser/src/gameobjects/GameObjectCreator');
require('phaser/src/gameobjects/GameObjectFactory');
require('phaser/src/tweens/TweenManager');
require('phaser/src/loader/LoaderPlugin');

module.exports = {
  ...require('phaser/src/const'),
  Game: require('phaser/src/core/Game'),
  Scene: require('phaser/src/scene/Scene'),
  Core: { Events: require('phaser/src/core/events') },
  Scenes: { Events: require('phaser/src/scene/events') },
  Loader: { Events: require('phaser/src/loader/events'), File: require('phaser/src/loader/File') },
  GameObjects: {
    Events: require('phaser/src/gameobjects/events'),
    Container: require('phaser/src/gameobjects/container/Container'),
    Extern: require('phaser/src/gameobjects/extern/Extern'),
    Image: require('phaser/src/gameobjects/image/Image'),
  },
};
