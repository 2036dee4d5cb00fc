"""What students hand in, and what a teacher downloads from Moodle."""
import html
import io
import json
import subprocess
import zipfile
import zlib

SNAKES = """import random
moves = dict.fromkeys([4, 9, 29, 34, 46], 3) | dict.fromkeys([8, 19, 38, 50, 60], -3)
square, plays = {1: 0, 2: 0}, {1: 0, 2: 0}
player = random.randint(1, 2)
while True:
    square[player] += random.randint(1, 6)
    square[player] += moves.get(square[player], 0)
    plays[player] += 1
    if square[player] >= 64:
        break
    player = 3 - player
print("Player 1 played", plays[1], "times")
print("Player 2 played", plays[2], "times")
print("The winner is player", player)
"""


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file/"


def save_class_of_the_guides(folder):
    save(folder, {"game.py": SNAKES, "juego.py": SNAKES})
    work = zipped({moodle("Ana", 1) + "game.py": SNAKES, moodle("Luis", 2) + "report.pdf": ""})
    sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ana,,20.00\nParticipant 2,Luis,,20.00\n"
    save(folder, {"class.zip": work, "entregas.zip": work, "worksheet.csv": sheet, "hoja.csv": sheet})


def notebook(*cells, language="python", output=""):
    """A title, and then those code cells, each with that output."""
    code = [{"cell_type": "code", "outputs": [{"data": {"image/png": output}}],
             "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Tarea"}, *code],
                       "metadata": {"kernelspec": {"language": language}}, "nbformat": 4})


def live_script(*blocks):
    """Each block of code comes after a paragraph of text."""
    paragraph = '<w:p><w:pPr><w:pStyle w:val="{}"/></w:pPr><w:r><w:t><![CDATA[{}]]></w:t></w:r></w:p>'.format
    body = "".join(paragraph("text", "Un paso") + paragraph("code", block) for block in blocks)
    return zipped({"matlab/document.xml": f"<w:document><w:body>{body}</w:body></w:document>"})


def online_text(text):
    """As Moodle's editor keeps what is pasted into it."""
    lines = html.escape(text).replace("  ", "&nbsp; ").splitlines()
    return "<!DOCTYPE html><html><body>" + "".join(f"<p>{line}<br></p>" for line in lines) + "</body></html>"


def seven_zipped(files):
    command = ["bsdtar", "--format=7zip", "-cf", "-", "@-"]
    return subprocess.run(command, input=zipped(files), capture_output=True, check=True).stdout


def rar(files, claimed_size=None):
    """In the format of RAR 5, with no compression, since no free program writes one."""

    def number(value):
        return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + number(value // 128)

    def block(header):
        sized = number(len(header)) + header
        return zlib.crc32(sized).to_bytes(4, "little") + sized

    archive = b"Rar!\x1a\x07\x01\x00" + block(b"\x01\x00\x00")
    for name, content in files.items():
        data = content if isinstance(content, bytes) else content.encode()
        sizes = number(len(data)) + b"\x04" + number(claimed_size or len(data))
        checksum = zlib.crc32(data).to_bytes(4, "little")
        named = number(len(name.encode())) + name.encode()
        archive += block(b"\x02\x02" + sizes + b"\x20" + checksum + b"\x00\x00" + named) + data
    return archive + block(b"\x05\x04\x00")
