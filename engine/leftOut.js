// Parts that Phaser's core requires whether or not a game calls them: here atlases, sprite sheets, and compressed,
// generated or render textures. webpack.config.js resolves each to an empty module.
export const LEFT_OUT = [
  'create/GenerateTexture',
  'textures/DynamicTexture',
  'textures/parsers/AtlasXML',
  'textures/parsers/JSONArray',
  'textures/parsers/JSONHash',
  'textures/parsers/KTXParser',
  'textures/parsers/PVRParser',
  'textures/parsers/SpriteSheet',
  'textures/parsers/SpriteSheetFromAtlas',
  'textures/parsers/UnityYAML',
];
