/**
 * The tables draw pictures on a 2D canvas and need no more of Phaser, so the site builds it from its
 * sources with those parts alone. Its types still name everything: add a part here before using it.
 */
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const SOURCE = /phaser.src/;
const ENTRY = normalizePath(
  fileURLToPath(new URL("src/phaser-core.js", import.meta.resolve("phaser/package.json"))),
);

/** The first seven register themselves, and no scene starts without them. */
const PARTS = `
  require("./events/EventEmitter");
  require("./cameras/2d/CameraManager");
  require("./gameobjects/GameObjectCreator");
  require("./gameobjects/GameObjectFactory");
  require("./gameobjects/DisplayList");
  require("./gameobjects/UpdateList");
  require("./scene/ScenePlugin");
  module.exports = {
    CANVAS: require("./const").CANVAS,
    Game: require("./core/Game"),
    GameObjects: { Image: require("./gameobjects/image/Image") },
    Scale: require("./scale/const/SCALE_MODE_CONST"),
    Scene: require("./scene/Scene"),
  };`;

const NOTHING = "class { destroy() {} }";
const NO_EFFECT =
  "class { reset() {} update() {} preRender() {} postRenderCanvas() {} destroy() {} }";

/** What stands in for parts that the ones above import, and use only for what no table asks. */
const STAND_INS: Record<string, string> = {
  "animations/AnimationManager.js": NOTHING,
  "cache/CacheManager.js": NOTHING,
  "cameras/2d/effects/index.js": `new Proxy({}, { get: () => ${NO_EFFECT} })`,
  "core/DebugHeader.js": "() => {}",
  // Phaser would try out WebGL, video and sound, and read pixels back, before a table could show.
  "device/index.js": `{ os: {}, browser: { es2019: true }, features: require("./Features"), input: {}, fullscreen: {} }`,
  "device/CanvasFeatures.js": "{ supportNewBlendModes: true }",
  "device/Features.js": "{ canvas: true }",
  "device/OS.js": "{}",
  "gameobjects/components/FilterList.js": NOTHING,
  "gameobjects/components/PathFollower.js": "{}",
  "gameobjects/tilesprite/TileSprite.js": "class { setOrigin() {} }",
  "input/InputManager.js": NOTHING,
  "math/index.js": `{ RandomDataGenerator: ${NOTHING} }`,
  "renderer/snapshot/CanvasSnapshot.js": "null",
  "renderer/webgl/wrappers/WebGLTextureWrapper.js": NOTHING,
  "textures/CanvasTexture.js": NOTHING,
  "textures/DynamicTexture.js": NOTHING,
  "textures/parsers/index.js": '{ Image: require("./Image"), Canvas: require("./Canvas") }',
  "utils/array/matrix/index.js": "{}",
  "utils/array/QuickSelect.js": "null",
  "utils/array/Range.js": "null",
};

export const phaser: Plugin = {
  name: "phaser",
  enforce: "pre",
  resolveId: (id) => (id === "phaser" ? ENTRY : null),
  load: {
    filter: { id: SOURCE },
    handler(id) {
      const standIn = STAND_INS[normalizePath(id).split("/phaser/src/")[1] ?? ""];
      return id === ENTRY ? PARTS : standIn && `module.exports = ${standIn};`;
    },
  },
  transform: {
    filter: { id: SOURCE },
    // The switches, as its own build sets them.
    handler: (source) =>
      source
        .replaceAll("typeof CANVAS_RENDERER", "true")
        .replace(/typeof (WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND)/g, "false"),
  },
};
