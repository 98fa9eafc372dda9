#include "model/model.hpp"

#include "core/text.hpp"
#include "model/animation/pose.hpp"
#include "model/faults.hpp"
#include "model/readers.hpp"

#include <array>
#include <fstream>

namespace myriad::model {
namespace {

struct Format {
    std::string_view extension;
    Model (*read)(std::string_view file, const io::Path& path);
    bool is_text = false;
};

Model refuse_laz(std::string_view /*file*/, const io::Path& /*path*/) {
    throw InputError{"{}", laz_advice};
}

constexpr auto formats = std::to_array<Format>({{".gltf", read_gltf, true},
                                                {".glb", read_gltf},
                                                {".obj", read_obj, true},
                                                {".ply", read_ply},
                                                {".stl", read_stl},
                                                {".fbx", read_fbx},
                                                {".las", read_las},
                                                {".xyz", read_xyz, true},
                                                {".splat", read_splat},
                                                {".spz", read_spz},
                                                {".laz", refuse_laz}});

const Format* format_of(const io::Path& path) {
    const auto* const found =
        std::ranges::find(formats, io::extension_of(path), &Format::extension);
    return found == formats.end() ? nullptr : found;
}

std::string read_model_file(const io::Path& path) {
    return format_of(path)->is_text ? io::read_text(path) : io::read_bytes(path);
}

/// Reads the first 64 KiB of a file, which is enough for any header.
std::string start_of(const io::Path& path) {
    std::string start(std::min<std::uintmax_t>(std::filesystem::file_size(path), 1U << 16U), '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    return start;
}

Model read_model(std::string_view file, const io::Path& path) {
    if (file.empty()) {
        fail_as_damaged("it is empty");
    }
    if (file.starts_with("version https://git-lfs")) {
        throw InputError{"it is only a Git LFS pointer; fetch the model with `git lfs pull`"};
    }
    return format_of(path)->read(file, path);
}

}  // namespace

std::vector<std::string> extensions() {
    std::vector<std::string> all;
    for (const Format& format : formats) {
        if (format.read != refuse_laz) {
            all.emplace_back(format.extension);
        }
    }
    return all;
}

bool is_model_file(const io::Path& path) {
    return format_of(path) != nullptr;
}

Contents contents_of(const io::Path& path) {
    const std::string extension = io::extension_of(path);
    try {
        if (extension == ".las" || extension == ".laz" || extension == ".xyz") {
            return Contents::points;
        }
        if (extension == ".splat" || extension == ".spz") {
            return Contents::splats;
        }
        if (extension == ".gltf" || extension == ".glb") {
            return gltf_contents(read_model_file(path));
        }
        if (extension == ".obj") {
            return obj_contents(read_model_file(path));
        }
        return extension == ".ply" ? ply_contents(start_of(path)) : Contents::meshes;
    } catch (const std::runtime_error&) {  // an InputError or a filesystem_error
        return Contents::meshes;
    }
}

Model load(const io::Path& path) {
    if (!is_model_file(path)) {
        throw InputError{"can't load {} as a model; Myriad reads {}", path.string(),
                         join(extensions(), " ")};
    }
    const std::string file = read_model_file(path);
    try {
        Model model = read_model(file, path);
        for (std::string& note : model.notes) {
            note = fmt::format("{}: {}", path.string(), note);
        }
        return model;
    } catch (const InputError& error) {
        throw InputError{"can't load {}: {}", path.string(), error.what()};
    }
}

Model posed(Model model, std::size_t clip, double seconds) {
    apply_pose(pose_at(*model.rig, model.rig->clips.at(clip), seconds), model);
    return model;
}

}  // namespace myriad::model
