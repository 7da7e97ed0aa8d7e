import { isUtf8 } from 'node:buffer';
import { Problem } from '@keelson/contracts';

/** As a browser does it: by a byte order mark, then by the media type's charset, then by what a page says of itself. */
export async function decodeUpload(bytes: Buffer, mediaType: string, isHtml = false): Promise<string> {
  const { decodeBuffer } = await import('encoding-sniffer');
  const declared = /;\s*charset="?([^";\s]+)/i.exec(mediaType)?.[1];
  const transportLayerEncodingLabel = declared ?? (isHtml ? undefined : 'utf-8');
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel, defaultEncoding: 'utf-8' });
  if (!text.includes('\0') && (!text.includes('\uFFFD') || isUtf8(bytes))) return text;
  throw new Problem(
    'unsupported_media_type',
    'This is not text in UTF-8. Upload Markdown, text, HTML, CSV, JSON, PDF or DOCX; save text as UTF-8, or name its charset, as in "text/plain; charset=windows-1252"',
  );
}
