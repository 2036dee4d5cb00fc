"""What a teacher downloads from Moodle."""
import io
import zipfile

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
    work = zipped({moodle("A", 1) + "game.py": SNAKES, moodle("B", 2) + "report.pdf": ""})
    sheet = "Identifier,Grade,Maximum Grade\nParticipant 1,,20.00\nParticipant 2,,20.00\n"
    save(folder, {"class.zip": work, "entregas.zip": work, "worksheet.csv": sheet, "hoja.csv": sheet})
