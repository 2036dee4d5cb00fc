// What exports.cpp calls in the worker.
mergeInto(LibraryManager.library, {
  recreo_tell: function (share) {
    Module['tell'](share);
  },
  recreo_order: function (json) {
    return Module['order'](UTF8ToString(json));
  },
});
