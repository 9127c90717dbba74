"""Runs inside GNU Backgammon, and answers the arena's questions: a JSON line in, a JSON line out."""
import json
import os

import gnubg


def answer(question: dict) -> dict:
    # The player on roll is always player 1 here.
    board = gnubg.positionfromid(question["ID"])
    cube = gnubg.cubeinfo(
        question["Cube"], question["Owner"], 1, question["Length"], tuple(question["Score"]), int(question["Crawford"])
    )
    cube.update(jacoby=0, beavers=0)
    depth = {"cubeful": 1, "plies": question["Plies"], "deterministic": 1, "prune": 1, "noise": 0.0}
    if question["Dice"][0]:
        gnubg.command("set dice %d %d" % tuple(question["Dice"]))
        points = gnubg.findbestmove(board, cube, depth)
        steps = [f"{start}/{max(end, 0)}" for start, end in zip(points[::2], points[1::2]) if start > 0]
        return {"Play": " ".join(steps)}
    _, _, taken, dropped, _, advice = gnubg.cfevaluate(board, cube, depth)
    return {"Double": advice.startswith(("Double", "Redouble", "Optional")), "Take": taken <= dropped}


for command in ("set display off", "set threads 1", "set player 0 human", "new game", "set turn 1"):
    gnubg.command(command)
with os.fdopen(3) as questions, os.fdopen(4, "w") as answers:
    for line in questions:
        print(json.dumps(answer(json.loads(line))), file=answers, flush=True)
