// What ncc is given: the engine, through the loader that lays out its files.
module.exports = require('./bundle-layout.cjs!../src/engine.ts');
