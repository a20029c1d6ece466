// Security headers. A LAN party has no HTTPS, so nothing here may depend on it.

import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import helmet, { contentSecurityPolicy, crossOriginOpenerPolicy, strictTransportSecurity } from "helmet";
import type { Site } from "../http/site.ts";

const SELF = "'self'";
const NONE = "'none'";
const HTTPS_ONLY_SECONDS = 180 * 24 * 60 * 60;
/** All that a policy can name: it has no way to write an IPv6 address. */
const PLAIN_HOST = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/i;

/** For every answer but a static file. A page replaces the content policy with its own. */
export function securityHeaders({ guard }: Site): RequestHandler[] {
  const always = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: NONE, frameAncestors: NONE } },
    xFrameOptions: { action: "deny" },
    // Over plain HTTP a browser ignores these three, and complains of two.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    // These are for browsers and plug-ins that cannot run the page.
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
  const overHttps = [
    crossOriginOpenerPolicy(),
    // The host's other subdomains are not ours to bind.
    strictTransportSecurity({ maxAge: HTTPS_ONLY_SECONDS, includeSubDomains: false }),
  ].map(
    (header): RequestHandler =>
      (request, response, next) =>
        guard.destinationOf(request).isSecure ? header(request, response, next) : next(),
  );
  return [always, ...overHttps];
}

/** The policy of a page, which allows just the `<style>` elements that `html` has. */
export function pagePolicy(site: Site, html: string, { isEmbeddable = false } = {}): RequestHandler {
  const styles = [...html.matchAll(/<style>(.*?)<\/style>/gs)].map(([, css]) => hashSource(css));
  const policy = contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: [SELF, ...styles],
      imgSrc: SELF,
      manifestSrc: SELF,
      connectSrc: [(request) => [SELF, ...socketSources(site, request)].join(" ")],
      baseUri: SELF,
      formAction: SELF,
      // Left out rather than `*`, which would not match a stream overlay that is a local file.
      ...(!isEmbeddable && { frameAncestors: NONE }),
    },
  });
  return (request, response, next) => {
    if (isEmbeddable) response.removeHeader("X-Frame-Options");
    policy(request, response, next);
  };
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Older Safaris do not count a page's own sockets as 'self', and a cluster's sockets go to its public address. */
function socketSources({ guard, addresses }: Site, request: IncomingMessage): string[] {
  const { publicUrl } = addresses();
  const hosts = new Set([guard.destinationOf(request).host, publicUrl ? new URL(publicUrl).host : ""]);
  return [...hosts].filter((host) => PLAIN_HOST.test(host)).flatMap((host) => [`ws://${host}`, `wss://${host}`]);
}
