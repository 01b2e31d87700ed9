require('../engine/index.js').start('post');
