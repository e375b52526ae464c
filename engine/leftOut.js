// Parts that Phaser's core requires whether or not a game calls them, by their paths in `phaser/src`.
// To have one back, take it off its list.

/** Nothing touches these until a game does, so webpack.config.js resolves each to an empty module. */
export const LEFT_OUT = [
  // Atlases, sprite sheets, and canvas, compressed, generated or render textures.
  'create/GenerateTexture',
  'textures/CanvasTexture',
  'textures/DynamicTexture',
  'textures/parsers/AtlasXML',
  'textures/parsers/JSONArray',
  'textures/parsers/JSONHash',
  'textures/parsers/KTXParser',
  'textures/parsers/PVRParser',
  'textures/parsers/SpriteSheet',
  'textures/parsers/SpriteSheetFromAtlas',
  'textures/parsers/UnityYAML',
  // What only WebGL can draw.
  'display/mask/BitmapMask',
  'gameobjects/components/FX',
  'gameobjects/components/Tint',
  'renderer/webgl/pipelines/const',
  // These need Graphics or curves, which phaser.cjs does not list.
  'display/mask/GeometryMask',
  'gameobjects/components/PathFollower',
  // Tweens of a bare number or a texture, chains and staggers.
  'tweens/builders/NumberTweenBuilder',
  'tweens/builders/StaggerBuilder',
  'tweens/builders/TweenChainBuilder',
  'tweens/tween/TweenFrameData',
  // Files come through `download`.
  'loader/XHRLoader',
  // Reading pixels back.
  'display/color/Color',
  'renderer/snapshot/CanvasSnapshot',
  // Helpers that come only because their neighbours do.
  'device/OS',
  'geom/line/Line',
  'utils/array/matrix/index',
  'utils/array/QuickSelect',
  'utils/array/Range',
];

/** The core calls these by itself, so each resolves to a small file in `standIns/`. */
export const STAND_INS = {
  'animations/AnimationManager': 'Idle',
  'cameras/2d/effects/Fade': 'Idle',
  'cameras/2d/effects/Flash': 'Idle',
  'cameras/2d/effects/Pan': 'Idle',
  'cameras/2d/effects/RotateTo': 'Idle',
  'cameras/2d/effects/Shake': 'Idle',
  'cameras/2d/effects/Zoom': 'Idle',
  'input/InputManager': 'Idle',
  'renderer/webgl/wrappers/WebGLTextureWrapper': 'Idle',
  'tweens/tween/TweenChain': 'Idle',
  'core/DebugHeader': 'nothing',
  'dom/CreateDOMContainer': 'nothing',
  'device/CanvasFeatures': 'features',
  'device/Features': 'features',
  'device/index': 'device',
  'display/color/ValueToColor': 'cssColour',
  'gameobjects/components/Pipeline': 'pipelines',
  'gameobjects/components/PostPipeline': 'pipelines',
  'math/index': 'math',
  'scale/ScaleManager': 'ScaleManager',
};
