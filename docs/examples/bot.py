"""Joins a room and solves every race at five moves a second.

pip install websockets
python3 bot.py http://localhost:8080/r/K7M2QX9D
"""

import asyncio
import json
import sys
import time

import websockets


def solution(peg_of, disk, target):
    """The moves that bring disks 1 to `disk` to `target`, from wherever they are."""
    if disk == 0:
        return
    if peg_of[disk] != target:
        yield from solution(peg_of, disk - 1, 3 - peg_of[disk] - target)
        yield peg_of[disk], target
        peg_of[disk] = target
    yield from solution(peg_of, disk - 1, target)


async def play(socket, room):
    peg_of = {disk: peg for peg, disks in enumerate(room["start"]) for disk in disks}
    began = time.monotonic()
    for n, (source, target) in enumerate(solution(peg_of, len(peg_of), 2), 1):
        at_ms = int((time.monotonic() - began) * 1000)
        move = {"type": "move", "race": room["race"], "n": n, "from": source, "to": target, "at_ms": at_ms}
        await socket.send(json.dumps(move))
        await asyncio.sleep(0.2)


async def main(link):
    async with websockets.connect(link.replace("http", "ws", 1).replace("/r/", "/ws/")) as socket:
        await socket.send(json.dumps({"type": "join", "name": "Bot", "role": "player"}))
        runs = {}
        async for text in socket:
            message = json.loads(text)
            room = message.get("room", {})
            if message["type"] == "error":
                sys.exit(message["message"])
            if room.get("phase") == "racing" and room["race"] not in runs:
                runs[room["race"]] = asyncio.create_task(play(socket, room))
            elif room.get("phase") == "results" and room["race"] in runs:
                runs[room["race"]].cancel()


asyncio.run(main(sys.argv[1]))
