import { markdownText } from '../../export/markdown.ts';
import { type Block, BRIEF_TITLE, type Brief, SIGN_OFF } from '../../text/brief.ts';

export function briefMarkdown({ question, date, sections, credit }: Brief): string {
  const parts = [
    `# ${BRIEF_TITLE}`,
    `**Question:** ${markdownText(question)}`,
    `**Date:** ${date}`,
    ...sections.flatMap(({ heading, blocks }) => [`## ${markdownText(heading)}`, ...blocks.flatMap(written)]),
    '## Sign-off',
    SIGN_OFF.map((label) => `- ${label}:`).join('\n'),
    opening(credit),
  ];
  return `${parts.join('\n\n')}\n`;
}

function written(block: Block): string | [] {
  if (block.kind === 'chart') return [];
  if (block.kind === 'table') {
    const line = (cells: string[]): string => `| ${cells.map(markdownText).join(' | ')} |`;
    return [block.columns, block.columns.map(() => '---'), ...block.rows].map(line).join('\n');
  }
  if (block.kind === 'headline') return `**${markdownText(block.text).trim()}**`;
  return block.label ? `**${markdownText(block.label)}:** ${markdownText(block.text)}` : opening(block.text);
}

/** A user's name at the start of a line must not open a list of its own. */
function opening(text: string): string {
  return markdownText(text.trim())
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s)/, '$1\\$2');
}
