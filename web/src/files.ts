export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    // A saved game is all ASCII, so without its zeros even UTF-16 with no BOM is whole.
    reader.onload = () => resolve((reader.result as string).replaceAll('\0', ''));
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsText(file);
  });
}

export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function pngOf(svg: string): Promise<Blob> {
  const sharpness = 2;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = image.width * sharpness;
  canvas.height = image.height * sharpness;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('PNG')))),
  );
}

/** "Policía-Ladrón: turno 3" gives "policia-ladron-turno-3". */
export function fileName(title: string): string {
  return (
    title
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ['recreo']
  ).join('-');
}
