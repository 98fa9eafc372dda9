// What the steps and draws of a running TOML scene share: its buffers, images and grids.
#pragma once

#include "compute/spatial_grid.hpp"
#include "custom/run/data_file.hpp"
#include "custom/run/values.hpp"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace myriad::custom {

class Resources {
public:
    /// Allocates the buffers and images, whose contents are undefined until reset().
    Resources(host::Host& host, const host::SceneParams& params, const Definition& definition);

    [[nodiscard]] host::Host& host() const { return host_; }
    [[nodiscard]] const Definition& definition() const { return definition_; }
    [[nodiscard]] const std::vector<std::string>& defines() const { return defines_; }

    [[nodiscard]] gpu::Array& buffer(std::size_t index) { return buffers_[index]; }
    [[nodiscard]] const std::deque<gpu::Array>& buffers() const { return buffers_; }
    [[nodiscard]] gpu::Texture& image(std::size_t index) { return images_.at(index); }
    [[nodiscard]] compute::SpatialGrid& grid(std::size_t buffer);

    /// An image or an image parameter, by its name.
    [[nodiscard]] const gpu::Texture& texture(const std::string& name) const;

    /// Gives every shader this texture, under a name that must outlive the scene.
    void share(const gpu::Binding& texture) { shared_.push_back(texture); }

    /// Returns bindings for what is listed, and for the textures that every shader gets.
    [[nodiscard]] std::vector<gpu::Binding> bindings(const ResourceList& reads,
                                                     const ResourceList& writes = {});

    void clear(const ResourceList& listed);

    /// Fills each buffer from its file, and everything else with zeros.
    void reset();

    /// Loads the files that are due in the buffers' sequences.
    void play_sequences();

    /// Throws a ProgramError if a shader has changed so that a buffer's paging no longer suits it.
    void check_paging(const gpu::Program& program) const;

    Values values;

private:
    [[nodiscard]] std::size_t wanted_size(std::size_t buffer) const;
    [[nodiscard]] gpu::Paging paging_for(std::size_t buffer, std::size_t size) const;
    void resize(std::size_t buffer, std::size_t size);
    void fill(std::size_t buffer);

    host::Host& host_;
    const Definition& definition_;
    std::vector<std::string> defines_;
    std::map<std::size_t, DataFiles> files_;
    std::deque<gpu::Array> buffers_;
    std::map<std::size_t, gpu::Texture> images_;  // without the targets, which a frame has
    std::map<std::size_t, compute::SpatialGrid> grids_;
    std::vector<gpu::Binding> shared_;
};

}  // namespace myriad::custom
