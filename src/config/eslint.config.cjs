// The driver's names are checked by tsc, which knows Node's globals.
const { configs } = require('@eslint/js');

module.exports = [{ rules: { ...configs.recommended.rules, 'no-undef': 'off' } }];
