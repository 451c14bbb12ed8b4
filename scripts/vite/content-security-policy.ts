import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/**
 * Puts the policy in the page itself, so that it holds on any static host.
 * The development server needs inline code and a socket, so it goes without.
 */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
        // A policy governs only what follows it, and the character set has to come first.
        const guarded = html.replace(/<meta charset[^>]*>/i, (charset) => `${charset}\n    ${meta}`);
        if (guarded === html) throw new Error('index.html needs a <meta charset> for the policy to follow.');
        return guarded;
      },
    },
  };
}

function policyFor(html: string): string {
  return [
    "default-src 'none'",
    ["script-src 'self'", ...inlineHashes(html, 'script')].join(' '),
    ["style-src 'self'", ...inlineHashes(html, 'style')].join(' '),
    "worker-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function inlineHashes(html: string, tag: 'script' | 'style'): string[] {
  // Browsers hash the text as parsed, with line endings normalized.
  return [...html.replaceAll('\r\n', '\n').matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
}
