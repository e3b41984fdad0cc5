// Runs beside Python, and is given Pyodide's file system. That remembers files which have since
// been renamed or deleted, and JupyterLite never answers a question about one, so Python hangs.
(FS) => {
  const { API, ERRNO_CODES } = FS.lookupPath("/drive").node.node_ops.fs;
  const getattr = API.getattr.bind(API);
  API.getattr = (path) => {
    if (!API.lookup(path).ok) throw new FS.ErrnoError(ERRNO_CODES.ENOENT);
    return getattr(path);
  };
};
