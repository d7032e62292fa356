package dogwatch.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.docs.PackedDocs;
import dogwatch.app.ui.manual.ScreenPages;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.commonmark.node.Code;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class ManualTest {

    private static final Path CHECKOUT = Path.of("..");
    private static final Keymap STANDARD = Keymap.of(KeyPreset.STANDARD);
    private static final Manual MANUAL = Manual.load(STANDARD);

    /** Links to a missing heading, to a file that not even a checkout has, and to a page or picture that was left out. */
    private static List<String> brokenLinks(Manual manual) {
        Stream<String> anchors = manual.pages().stream()
                .flatMap(page -> Markdown.all(page.document(), Link.class).stream()
                        .filter(link -> !manual.has(Place.of(link.getDestination())))
                        .map(link -> page.path() + " -> " + link.getDestination()));
        Stream<String> files = manual.unshipped().stream()
                .filter(path -> !Files.exists(CHECKOUT.resolve(path)) || path.matches(".*\\.(md|png|jpe?g|gif|svg)"));
        return Stream.concat(anchors, files).toList();
    }

    private static Manual withReadme(String text) {
        return new Manual(
                List.of("README.md", "docs/new.md"),
                path -> path.equals("README.md") ? text : "# New\n## In a game",
                STANDARD);
    }

    @Test
    void everyLinkAnchorAndPictureLeadsSomewhere() {
        assertThat(brokenLinks(MANUAL)).isEmpty();
    }

    @Test
    void thatCheckFindsEachKindOfBrokenLink() {
        assertThat(
                        brokenLinks(
                                withReadme(
                                        "[a](docs/new.md#in-a-game) [b](docs/new.md#no) [c](#no) [d](no.md) ![e](no.png) [f](no/such)")))
                .containsExactlyInAnyOrder(
                        "README.md -> docs/new.md#no", "README.md -> README.md#no", "no.md", "no.png", "no/such");
    }

    @Test
    void aLinkThatCannotWorkOfflineSaysWhereItLed() {
        org.commonmark.node.Node page = withReadme("[the build](pom.xml), [a site](https://example.org/a#b)")
                .page("README.md")
                .document();
        assertThat(Markdown.all(page, Link.class)).isEmpty();
        assertThat(Markdown.words(page))
                .isEqualTo("the build (in Dogwatch's source, at pom.xml), a site (https://example.org/a#b)");
    }

    @Test
    void everyPageOfTheDocsIsInTheContentsOnce() throws IOException {
        List<String> listed = MANUAL.contents().stream()
                .flatMap(group -> group.pages().stream())
                .map(ManualPage::path)
                .toList();
        try (Stream<Path> files = Files.walk(CHECKOUT.resolve("docs"))) {
            assertThat(listed)
                    .doesNotHaveDuplicates()
                    .contains("README.md")
                    .containsAll(files.map(
                                    file -> CHECKOUT.relativize(file).toString().replace('\\', '/'))
                            .filter(path -> path.endsWith(".md"))
                            .toList());
        }
        assertThat(withReadme("# Front").contents())
                .last()
                .satisfies(group ->
                        assertThat(group.pages()).extracting(ManualPage::title).containsExactly("New"));
    }

    @Test
    void everyScreenMapsToAPlaceThatExists() {
        assertThat(ScreenPages.all()).isNotEmpty().allMatch(MANUAL::has);
    }

    @Test
    void everyGameMapsToThePageThatNamesItsType() {
        assertThat(GameRegistry.load(getClass().getClassLoader()).all())
                .isNotEmpty()
                .allSatisfy(game -> {
                    String page = ScreenPages.of(game, MANUAL).page();
                    assertThat(PackedDocs.text("docs/games/README.md"))
                            .contains("(" + page.replace("docs/games/", "") + ") | `"
                                    + game.info().type() + "`");
                });
    }

    @Test
    void aCardNamesTheKeysAsTheyAreBound() {
        Keymap keys = STANDARD.with(KeyControl.VENT, new Binding(new Input.Key(KeyCode.BACK_QUOTE), null, null))
                .with(KeyControl.FOAM, Binding.NONE);
        assertThat(Markdown.all(Manual.load(keys).page("cards/life-support.md").document(), Code.class))
                .extracting(Code::getLiteral)
                .contains("`", "none", "Arrows", "1 2 3", "F1")
                .doesNotContain("V", "F");
    }
}
