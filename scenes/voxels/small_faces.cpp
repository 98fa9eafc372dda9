#include "small_faces.hpp"

#include "myriad/gpu.hpp"

namespace myriad::voxels {

double SmallFaces::distance(const render::Shot& shot) {
    constexpr double widest_pixels = 4;
    return shot.size.y / (2 * shot.camera.half_height() * widest_pixels);
}

void SmallFaces::begin(host::Frame& frame, render::MaterialDesc material, render::Draw draw) {
    if (!nearest_ || nearest_->size() != frame.shot().size) {
        nearest_.emplace(host_.device(), gpu::TextureDesc{.name = "The nearest faces",
                                                          .format = gpu::Format::r32ui,
                                                          .size = frame.shot().size,
                                                          .layers = 3,
                                                          .sampling = gpu::Sampling::exact});
    }
    nearest_->fill_with_zeros();

    material.vertex = "render/frame/whole_screen.vert";
    material.defines.emplace_back("SMALL_FACES");
    material.bindings.push_back(gpu::read("nearest_faces", *nearest_));
    draw.material = &material_.emplace(host_.device(), std::move(material));
    draw.geometry = {};
    draw.calls = [](const gpu::Program&) { glDrawArrays(GL_TRIANGLES, 0, 3); };
    draw.casts_shadows = false;
    draw.later_part = true;
    frame.draw(std::move(draw));
}

void SmallFaces::add(host::Frame& frame, const gpu::Array& commands, const gpu::Array& faces,
                     std::vector<gpu::Uniform> uniforms) {
    const auto run = [this, &commands, &faces](render::PassContext& pass) {
        constexpr std::size_t group_size = 128;
        const gpu::Program& kernel = host_.kernel("scenes/voxels/shaders/small_faces.comp");
        gpu::dispatch(
            pass.device(), kernel, group_size * commands.size(),
            {gpu::read(commands), gpu::read(faces), gpu::write("nearest_faces", nearest_.value())},
            pass.uniforms_for(kernel, {}));
        pass.profiler().count_commands(commands);
    };
    frame.add_pass({.name = "raster",
                    .stage = render::FrameStage::deform,
                    .run = run,
                    .uniforms = std::move(uniforms)});
}

}  // namespace myriad::voxels
