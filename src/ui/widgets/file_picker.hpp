#pragma once

#include "io/file.hpp"
#include "ui/widgets/theme.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace myriad::ui {

/// A dialog that browses folders, to open a file or to name a new one.
class FilePicker {
public:
    struct Request {
        std::string title;
        std::vector<std::string> extensions;  // with none, it asks for the name of a new folder
        std::string save_as;                  // a suggested name makes it a dialog for saving
        std::function<void(const io::Path&)> chosen;
    };

    void open(Request request);
    void close() { request_.reset(); }
    [[nodiscard]] bool is_open() const { return request_.has_value(); }

    void show(const Fonts& fonts);

private:
    struct Entry {
        bool is_file = false;
        std::string name;
    };

    void enter(const io::Path& folder, const Request& request);
    void set_name(const std::string& name);

    /// show_entries() and show_footer() return true once the person has confirmed the name.
    bool show_entries(const Request& request);
    bool show_footer(const Request& request, const Fonts& fonts);

    /// Returns the chosen file. Returns nothing if the name is a folder to enter, if a file to open
    /// is missing, or if replacing a file has yet to be confirmed.
    std::optional<io::Path> confirm(const Request& request);

    std::optional<Request> request_;
    io::Path folder_;
    std::vector<Entry> entries_;
    std::array<char, 4096> name_{};
    std::string problem_;
    io::Path about_to_replace_;
};

}  // namespace myriad::ui
