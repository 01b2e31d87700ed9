require('../engine/index.js').start('main');
