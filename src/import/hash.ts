/** About 64 bits that stand for some content. Web Crypto is not used because plain-HTTP intranets lack it. */
export function hashOf(content: unknown): string {
  const text = typeof content === 'string' ? content : (JSON.stringify(content) ?? '');
  let [low, high] = [0x811c9dc5, 0x1b873593];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x5f356495) + low;
    high ^= high >>> 13;
  }
  return [high, low].map((word) => (word >>> 0).toString(36).padStart(7, '0')).join('');
}
