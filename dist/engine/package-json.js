"use strict";
exports.id = "package-json";
exports.ids = ["package-json"];
exports.modules = {

/***/ "package.json":
/***/ ((module) => {

module.exports = {"rE":"1.0.0"};

/***/ })

};
;