/** The fields of a manifest that say where a release lives. */
export interface Addresses {
  /** The newest manifest, which installed copies ask for updates. */
  manifest: string;
  /** This version's zip. */
  download: string;
  url?: string;
  bugs?: string;
}

const USAGE = "Usage: npm run release -- URL, the address of the GitHub repository or of a folder on any web host.";

function checkUrl(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(`"${typed}" is not an http or https URL. ${USAGE}`);
  if (url.username || url.password || url.search || url.hash) {
    throw new Error(`The URL is published, so it cannot have a login, a query or a fragment. ${USAGE}`);
  }
  return url;
}

function checkTag(version: string, env: NodeJS.ProcessEnv): string {
  const tag = env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : `v${version}`;
  if (tag !== `v${version}`) throw new Error(`The tag ${tag} does not match the version: it must be v${version}.`);
  return tag;
}

function onGitHub(url: string, tag: string, zip: string): Addresses {
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${zip}`,
  };
}

/** Works them out from the URL that was typed or, failing that, from the GitHub workflow that is running. */
export function addresses(typed: string | undefined, env: NodeJS.ProcessEnv, version: string, zip: string): Addresses {
  const tag = checkTag(version, env);
  if (typed === undefined) {
    const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: repository } = env;
    if (!repository) throw new Error(`A release needs to know where it will be published. ${USAGE}`);
    return onGitHub(`${server}/${repository}`, tag, zip);
  }
  const { href, hostname, pathname } = checkUrl(typed);
  if (!/^(www\.)?github\.com$/.test(hostname)) {
    const folder = href.replace(/\/+(system\.json)?$/, "");
    return { manifest: `${folder}/system.json`, download: `${folder}/${zip}` };
  }
  const [owner, name] = pathname.split("/").filter(Boolean);
  if (!name) throw new Error(`${href} names no repository. ${USAGE}`);
  return onGitHub(`https://github.com/${owner}/${name.replace(/\.git$/, "")}`, tag, zip);
}
