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

/** The first four register themselves, and no scene starts without them. */
const PARTS = `
  require("./events/EventEmitter");
  require("./cameras/2d/CameraManager");
  require("./gameobjects/GameObjectFactory");
  require("./gameobjects/DisplayList");
  module.exports = {
    CANVAS: require("./const").CANVAS,
    Game: require("./core/Game"),
    GameObjects: { Image: require("./gameobjects/image/Image") },
    Scene: require("./scene/Scene"),
  };`;

const NOTHING = "class { destroy() {} }";
const NO_EFFECT =
  "class { reset() {} update() {} preRender() {} postRenderCanvas() {} destroy() {} }";

/** A picture is placed, turned, scaled and faded. These are the other things that one could do. */
const UNUSED_COMPONENTS = `CleanAlpha ComputedSize Crop ElapseTimer GetBounds Lighting Mask
  PathFollower StencilModifier Texture Tint ToJSON`.split(/\s+/);

/** What stands in for parts that the ones above import, and use only for what no table asks. */
const STAND_INS: Record<string, string> = {
  ...Object.fromEntries(
    UNUSED_COMPONENTS.map((name) => [`gameobjects/components/${name}.js`, "{}"]),
  ),
  "animations/AnimationManager.js": NOTHING,
  "cache/CacheManager.js": NOTHING,
  "cameras/2d/effects/index.js": `new Proxy({}, { get: () => ${NO_EFFECT} })`,
  "core/DebugHeader.js": "() => {}",
  "data/DataManager.js": NOTHING,
  // Phaser would try out WebGL, video and sound, and read pixels back, before a table could show.
  "device/index.js": `{ os: {}, browser: { es2019: true }, features: require("./Features"), input: {}, fullscreen: {} }`,
  "device/CanvasFeatures.js": "{ supportNewBlendModes: true }",
  "device/Features.js": "{ canvas: true }",
  "device/OS.js": "{}",
  "display/color/ValueToColor.js": "() => ({ alpha: 0 })",
  "dom/CreateDOMContainer.js": "() => {}",
  "gameobjects/components/FilterList.js": NOTHING,
  "gameobjects/components/RenderNodes.js": "{ initRenderNodes() {} }",
  "gameobjects/tilesprite/TileSprite.js": "class { setOrigin() {} }",
  "geom/line/Line.js": NOTHING,
  "input/InputManager.js": NOTHING,
  "math/index.js": `{ RandomDataGenerator: ${NOTHING} }`,
  "renderer/canvas/utils/GetBlendModes.js": '() => ["source-over"]',
  "renderer/snapshot/CanvasSnapshot.js": "null",
  "renderer/webgl/wrappers/WebGLTextureWrapper.js": NOTHING,
  // The stage sizes the canvas. Phaser would also measure its parent as frames are drawn.
  "scale/ScaleManager.js":
    "class { width = 1; height = 1; baseSize = this; preBoot() {} on() {} off() {} }",
  "textures/CanvasTexture.js": NOTHING,
  "textures/DynamicTexture.js": NOTHING,
  "textures/parsers/index.js": '{ Image: require("./Image"), Canvas: require("./Canvas") }',
  "utils/array/index.js":
    '{ Add: require("./Add"), GetFirst: require("./GetFirst"), Remove: require("./Remove") }',
};

export const phaser: Plugin = {
  name: "phaser",
  enforce: "pre",
  // Its sources are CommonJS, which the development server too must bundle before a page can load them.
  config: () => ({
    resolve: { alias: [{ find: /^phaser$/, replacement: ENTRY }] },
    optimizeDeps: { include: ["phaser"], rolldownOptions: { plugins: [phaser] } },
  }),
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
