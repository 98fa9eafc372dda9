// Loading and flattening a million triangles in each format. The model is a square of hills.
#include "io/file.hpp"
#include "model/model.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <bit>
#include <random>

namespace myriad::model {
namespace {

constexpr std::uint32_t sheet_side = 709;  // vertices

struct Sheet {
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    std::vector<uvec3> triangles;

    Sheet() {
        for (std::uint32_t i = 0; i < sheet_side * sheet_side; ++i) {
            const uvec2 cell{i % sheet_side, i / sheet_side};
            const vec2 at = vec2{cell} / 50.0F;
            positions.emplace_back(at, std::sin(at.x) + std::sin(at.y));
            normals.push_back(glm::normalize(vec3{-glm::cos(at), 1}));
            if (cell.x > 0 && cell.y > 0) {
                triangles.emplace_back(i, i - 1, i - sheet_side - 1);
                triangles.emplace_back(i, i - sheet_side - 1, i - sheet_side);
            }
        }
    }
};

template <class T>
std::string raw(const T& value) {
    return {std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value};
}

template <class T>
std::string raw(const std::vector<T>& values) {
    return {std::bit_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

std::string decimals(vec3 v) {
    return fmt::format("{:.6f} {:.6f} {:.6f}\n", v.x, v.y, v.z);
}

std::string as_glb(const Sheet& sheet) {
    const std::string data = raw(sheet.positions) + raw(sheet.normals) + raw(sheet.triangles);
    std::string json = fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "buffers": [{{"byteLength": {0}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {0}}}], "accessors": [
        {{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {1}}},
        {{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {1}, "byteOffset": {2}}},
        {{"bufferView": 0, "componentType": 5125, "type": "SCALAR", "count": {3}, "byteOffset": {4}}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "NORMAL": 1}}, "indices": 2}}]}}]}})",
        data.size(), sheet.positions.size(), sheet.positions.size() * 12,
        sheet.triangles.size() * 3, sheet.positions.size() * 24);
    json.resize(round_up<std::size_t>(json.size(), 4), ' ');
    const auto word = [](std::size_t value) { return raw(static_cast<std::uint32_t>(value)); };
    return "glTF" + word(2) + word(28 + json.size() + data.size()) + word(json.size()) + "JSON" +
           json + word(data.size()) + "BIN" + '\0' + data;
}

std::string as_obj(const Sheet& sheet) {
    std::string file;
    for (std::size_t i = 0; i < sheet.positions.size(); ++i) {
        const vec3 at = sheet.positions[i];
        file += fmt::format("v {}vn {}vt {:.6f} {:.6f}\n", decimals(at), decimals(sheet.normals[i]),
                            at.x, at.y);
    }
    for (const uvec3 t : sheet.triangles) {
        file += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", t.x + 1, t.y + 1, t.z + 1);
    }
    return file;
}

std::string sheet_ply_header(const Sheet& sheet, std::string_view format) {
    return fmt::format("ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
                       "property float z\nelement face {}\nproperty list uchar int vertex_indices\n"
                       "end_header\n",
                       format, sheet.positions.size(), sheet.triangles.size());
}

std::string as_binary_ply(const Sheet& sheet) {
    std::string file = sheet_ply_header(sheet, "binary_little_endian") + raw(sheet.positions);
    for (const uvec3 triangle : sheet.triangles) {
        file += '\3' + raw(triangle);
    }
    return file;
}

std::string as_text_ply(const Sheet& sheet) {
    std::string file = sheet_ply_header(sheet, "ascii");
    for (const vec3 position : sheet.positions) {
        file += decimals(position);
    }
    for (const uvec3 t : sheet.triangles) {
        file += fmt::format("3 {} {} {}\n", t.x, t.y, t.z);
    }
    return file;
}

std::string as_binary_stl(const Sheet& sheet) {
    std::string file =
        std::string(80, ' ') + raw(static_cast<std::uint32_t>(sheet.triangles.size()));
    for (const uvec3 t : sheet.triangles) {
        file += raw(
            std::array{z_axis, sheet.positions[t.x], sheet.positions[t.y], sheet.positions[t.z]});
        file.append(2, '\0');
    }
    return file;
}

void load_a_million(benchmark::State& state, const char* extension,
                    std::string (*encode)(const Sheet&)) {
    const io::Path path = std::filesystem::temp_directory_path() /
                          fmt::format("myriad-bench-{:08x}{}", std::random_device{}(), extension);
    io::write_file(path, encode(Sheet{}));
    while (state.KeepRunning()) {
        const Mesh mesh = flattened(load(path), path.string());
        state.counters["triangles"] = static_cast<double>(mesh.indices.size()) / 3;
        state.counters["vertices"] = static_cast<double>(mesh.vertices.size());
    }
    std::filesystem::remove(path);
}

void three_loads(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime()->Iterations(3);
}

BENCHMARK_CAPTURE(load_a_million, glb, ".glb", as_glb)->Apply(three_loads);
BENCHMARK_CAPTURE(load_a_million, obj, ".obj", as_obj)->Apply(three_loads);
BENCHMARK_CAPTURE(load_a_million, binary_ply, ".ply", as_binary_ply)->Apply(three_loads);
BENCHMARK_CAPTURE(load_a_million, text_ply, ".ply", as_text_ply)->Apply(three_loads);
BENCHMARK_CAPTURE(load_a_million, binary_stl, ".stl", as_binary_stl)->Apply(three_loads);

}  // namespace
}  // namespace myriad::model
