#!/usr/bin/env python3
"""CPU time and peak memory of each reader: at a usual size, at ten times that, and for a tiny file
that claims billions. Prints Markdown. JPEG needs ffmpeg, and memory GNU time.

    tests/bench/readers.py build/myriad
"""
import json
import math
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from array import array
from pathlib import Path

BILLIONS = 4_000_000_000


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def hills(triangles):
    """Positions and indices, both flat, of a square with about that many triangles."""
    side = round(math.sqrt(triangles / 2)) + 1
    positions, indices = array("f"), array("I")
    for y in range(side):
        for x in range(side):
            positions.extend((x / 50, y / 50, math.sin(x / 50) + math.sin(y / 50)))
            if x and y:
                i = y * side + x
                indices.extend((i, i - 1, i - side - 1, i, i - side - 1, i - side))
    return positions, indices


def threes(values):
    return zip(*[iter(values)] * 3)


def csv(rows):
    lines = (f"{i % 100 * 1.5},{i // 100 * 0.25},-3.75,0,0.38,0,0.92,2\n" for i in range(rows))
    return ("x,y,z,qx,qy,qz,qw,scale\n" + "".join(lines)).encode()


def preset(lines):
    return b'format = 1\nscene = "morph"\n[params]\n' + b"# a line of remarks\n" * lines


def png_of(side, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def png(pixels):
    side = round(math.sqrt(pixels))
    grain = bytes(random.Random(1).choices(range(120, 128), k=3 * side + 100_003))
    return png_of(side, b"".join(b"\0" + grain[y * 40_009 % 100_003:][:3 * side] for y in range(side)))


def jpeg(pixels):
    command = "ffmpeg -loglevel error -f png_pipe -i - -q 3 -f mjpeg -".split()
    return subprocess.run(command, input=png(pixels), capture_output=True, check=True).stdout


def obj(triangles):
    positions, indices = hills(triangles)
    text = "".join("v %.6f %.6f %.6f\n" % at for at in threes(positions))
    return (text + "".join(f"f {a + 1} {b + 1} {c + 1}\n" for a, b, c in threes(indices))).encode()


def ply(triangles, claim=None):
    positions, indices = hills(triangles)
    header = (f"ply\nformat binary_little_endian 1.0\nelement vertex {claim or len(positions) // 3}\n"
              f"property float x\nproperty float y\nproperty float z\nelement face {len(indices) // 3}\n"
              "property list uchar int vertex_indices\nend_header\n")
    return header.encode() + bytes(positions) + b"".join(b"\3" + words(*t) for t in threes(indices))


def stl(triangles, claim=None):
    positions, indices = hills(triangles)
    corners = [struct.pack("<3f", *at) for at in threes(positions)]
    facets = (bytes(12) + corners[a] + corners[b] + corners[c] + bytes(2) for a, b, c in threes(indices))
    return bytes(80) + words(claim or len(indices) // 3) + b"".join(facets)


def glb(triangles, claim=None):
    positions, indices = hills(triangles)
    data = bytes(positions) + bytes(indices)
    text = json.dumps({
        "asset": {"version": "2.0"}, "buffers": [{"byteLength": len(data)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": len(positions) // 3},
                      {"bufferView": 0, "componentType": 5125, "type": "SCALAR",
                       "count": claim or len(indices), "byteOffset": 4 * len(positions)}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}]}).encode()
    text += b" " * (-len(text) % 4)
    return (b"glTF" + words(2, 28 + len(text) + len(data), len(text)) + b"JSON" + text +
            words(len(data)) + b"BIN\0" + data)


def fbx(triangles, claim=None):
    positions, indices = hills(triangles)
    vertices = ",".join("%.6f" % value for value in positions)
    corners = ",".join(f"{a},{b},{~c}" for a, b, c in threes(indices))
    return ("; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
            f'Geometry: 1, "Geometry::a", "Mesh" {{\nVertices: *{claim or len(positions)} {{\na: {vertices}\n}}\n'
            f"PolygonVertexIndex: *{len(indices)} {{\na: {corners}\n}}\n}}\n"
            'Model: 2, "Model::a", "Mesh" {\n}\n}\nConnections: {\nC: "OO",2,0\nC: "OO",1,2\n}\n').encode()


def vox(voxels, claim=None):
    cells = b"".join(words(i | (1 + i % 255) << 24) for i in range(voxels))
    body = (b"SIZE" + words(12, 0, 256, 256, 256) +
            b"XYZI" + words(4 + len(cells), 0, claim or voxels) + cells)
    return b"VOX " + words(200) + b"MAIN" + words(0, len(body)) + body


def mvox(chunks, claim=None):
    runs = (words(256) + bytes([0, 0, 1, 1]) + words(256) + bytes(4)) * 64
    body = (words(32, 0, 0, 0, 0, 0, 0) + bytes(1024) + words(claim or chunks) +
            b"".join(words(key) + runs for key in range(chunks)))
    file = b"MVOX" + words(1, len(body) + 16) + body
    checksum = 2166136261
    for byte in file:
        checksum = (checksum ^ byte) * 16777619 % 2**32
    return file + words(checksum)


def results(runs):
    saved = json.loads((Path(__file__).parent.parent / "data/results-format-1.json").read_text())
    saved["runs"] = [{**saved["runs"][0], "name": f"run {i}"} for i in range(runs)]
    return json.dumps(saved).encode()


# The extension, what is counted, how many are usual, the writer, and a file that claims too much.
READERS = [
    (".toml", "lines", 100, preset, None),
    (".csv", "rows", 100_000, csv, None),
    (".png", "pixels", 4_000_000, png, png_of(100_000, b"")),
    (".jpg", "pixels", 4_000_000, jpeg,
     b"\xff\xd8\xff\xc0\0\x0b\x08\xff\xff\xff\xff\1\1\x11\0"),
    (".glb", "triangles", 100_000, glb, glb(2, BILLIONS)),
    (".obj", "triangles", 100_000, obj, obj(2) + b"f 1 2 4000000000\n"),
    (".ply", "triangles", 100_000, ply, ply(2, BILLIONS)),
    (".stl", "triangles", 100_000, stl, stl(2, BILLIONS)),
    (".fbx", "triangles", 100_000, fbx, fbx(2, BILLIONS)),
    (".vox", "voxels", 200_000, vox, vox(1, BILLIONS)),
    (".mvox", "chunks", 200, mvox, mvox(1, BILLIONS)),
    (".json", "runs", 200, results, b"[" * 4000),
]


def measured(myriad, file, contents, status):
    """The least CPU time of three runs, and its peak memory."""
    file.write_bytes(contents)
    command = ["compare", file, file] if file.suffix == ".json" else ["inspect", file]
    runs = []
    for _ in range(3):
        run = subprocess.run(["time", "-f", "%U %S %M", myriad, *command], capture_output=True, text=True)
        if run.returncode != status:
            sys.exit(run.stderr)
        user, system, kib = map(float, run.stderr.splitlines()[-1].split())
        runs.append((user + system, kib / 1024))
    return "%.2f s, %.0f MiB" % min(runs)


def main(myriad):
    print("| file | usual size | at that size | at ten times it | refusing a tiny file |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for extension, things, usual, write, claim in READERS:
            if write is jpeg and not shutil.which("ffmpeg"):
                continue
            file = Path(folder, "a" + extension)
            cells = [measured(myriad, file, write(count), 0) for count in (usual, 10 * usual)]
            cells.append(measured(myriad, file, claim, 2) if claim else "")
            print(f"| `{extension}` | {usual:,} {things} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
