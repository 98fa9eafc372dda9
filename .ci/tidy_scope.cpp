// A plugin for clang-tidy that keeps its checks out of the libraries' headers. Without it, version
// 19 spends most of its time there, only to throw away what it finds.
#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

using namespace clang;
using namespace clang::ast_matchers;

struct NarrowScope : ASTConsumer {
    void HandleTranslationUnit(ASTContext& context) override {
        std::vector<Decl*> own;
        for (Decl* const declaration : context.getTranslationUnitDecl()->decls()) {
            const SourceLocation place = declaration->getLocation();
            if (place.isValid() && !context.getSourceManager().isInSystemHeader(place)) {
                own.push_back(declaration);
            }
        }
        context.setTraversalScope(own);
    }
};

struct BeforeTheChecks : PluginASTAction {
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance&, StringRef) override {
        return std::make_unique<NarrowScope>();
    }
    bool ParseArgs(const CompilerInstance&, const std::vector<std::string>&) override {
        return true;
    }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

/// The walk keeps its own copy of the scope. So once it has begun, the scope can be whole again,
/// for checks that follow a call into a library's template.
class WidenScope : public tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    void registerMatchers(MatchFinder* finder) override {
        finder->addMatcher(decl(unless(translationUnitDecl())), this);
    }

    void check(const MatchFinder::MatchResult& result) override {
        if (!std::exchange(widened_, true)) {
            result.Context->setTraversalScope({result.Context->getTranslationUnitDecl()});
        }
    }

private:
    bool widened_ = false;
};

struct Module : tidy::ClangTidyModule {
    void addCheckFactories(tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<WidenScope>("myriad-widen-scope");
    }
};

const FrontendPluginRegistry::Add<BeforeTheChecks> action{"narrow-scope", ""};
const tidy::ClangTidyModuleRegistry::Add<Module> module{"myriad", ""};

}  // namespace
