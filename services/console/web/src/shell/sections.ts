/** `within` matches the paths that belong to a section. */
export const sections = [
  { key: "1", title: "Overview", path: "/", within: /^\/$/ },
  { key: "2", title: "Changes", path: "/changes", within: /^\/(changes|traces)/ },
  { key: "3", title: "Fleets", path: "/fleets", within: /^\/fleets/ },
  { key: "4", title: "Certificates", path: "/certificates", within: /^\/certificates/ },
  { key: "5", title: "Problems", path: "/problems", within: /^\/problems/ },
  { key: "6", title: "Checks", path: "/checks", within: /^\/checks/ },
  { key: "7", title: "Explain", path: "/explain", within: /^\/explain/ },
  { key: "8", title: "Cutovers", path: "/cutovers", within: /^\/cutovers/ },
];
