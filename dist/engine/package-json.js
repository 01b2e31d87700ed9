"use strict";
exports.id = "package-json";
exports.ids = ["package-json"];
exports.modules = {

/***/ "package.json":
/***/ ((module) => {

module.exports = {"version":"1.0.0"};

/***/ })

};
;