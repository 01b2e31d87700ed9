// Decides which file of dist/engine each module goes into. ncc has no option for that, and by itself copies a shared
// module into every chunk that needs it. So this is a webpack loader, which changes no source but sets up the build.
const { basename, dirname, relative, resolve } = require('node:path');

const pathOf = (module) => relative(process.cwd(), (module.rootModule ?? module).resource ?? '.');

/** One file for each package, each source and each other folder of src/: packages/yaml, sources/aws, masking. */
function fileOf(path) {
  const [, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
  if (name) return `packages/${name.replace('@', '').replace('/', '-')}`;
  const [, folder = 'package-json', inner] = dirname(path).split('/');
  // A run loads only the sources that it declares.
  return folder === 'sources' ? `sources/${inner ?? basename(path, '.ts')}` : folder;
}

function gatherIntoFiles(compilation) {
  const { chunkGraph, modules } = compilation;
  for (const module of modules) {
    const chunks = chunkGraph.getModuleChunks(module);
    // What every run needs stays in index.js.
    if (chunks.length === 0 || chunks.some((chunk) => chunk.hasRuntime()) || !module.resource) continue;
    const file = compilation.addChunk(fileOf(pathOf(module)));
    for (const chunk of chunks) {
      chunk.split(file);
      chunkGraph.disconnectChunkAndModule(chunk, module);
    }
    chunkGraph.connectChunkAndModule(file, module);
  }
}

module.exports = function (source) {
  const compilation = this._compilation;
  const { hooks } = compilation;
  hooks.afterChunks.tap('layout', () => gatherIntoFiles(compilation));
  // Files and modules are known by their names, not by numbers.
  compilation.outputOptions.chunkFilename = '[id].js';
  hooks.beforeChunkIds.tap('layout', (chunks) => {
    for (const chunk of chunks) chunk.ids = [(chunk.id = chunk.name)];
    // Modules are built in no fixed order, and two builds must give the same text.
    for (const group of compilation.chunkGroups) group.chunks.sort((a, b) => (a.name < b.name ? -1 : 1));
  });
  hooks.beforeModuleIds.tap('layout', (modules) => {
    for (const module of modules)
      compilation.chunkGraph.setModuleId(module, module.externalType ? module.identifier() : pathOf(module));
  });
  // So are exports, which webpack would shorten to a letter.
  hooks.afterOptimizeModules.tap('layout', (modules) => {
    for (const module of modules)
      for (const each of compilation.moduleGraph.getExportsInfo(module).ownedExports)
        each.canMangleProvide = false;
  });
  // Lets webpack drop these packages' unused modules. @actions/core would load its OIDC client, and with it TLS.
  // Functions that we never call stay in the text, and may name what was left out.
  hooks.succeedModule.tap('layout', (module) => {
    if (/node_modules\/(@actions|yaml)\//.test(pathOf(module))) module.factoryMeta = { sideEffectFree: true };
  });
  // yaml's other build is ES modules, which can be pruned. It also ignores LOG_TOKENS, which would print the input.
  compilation.params.normalModuleFactory.hooks.beforeResolve.tap('layout', (data) => {
    if (data.request === 'yaml') data.request = resolve('node_modules/yaml/browser/dist/index.js');
  });
  return source;
};
