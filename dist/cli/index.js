#!/usr/bin/env node
require('../engine/index.js').start('cli');
