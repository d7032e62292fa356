package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualCommandTest {

    private static final Pattern ADDRESS = Pattern.compile("(?:href|src)=\"([^\"#]*)#?([^\"]*)\"");

    @TempDir
    Path folder;

    @Test
    void writesHtmlWhoseEveryAddressIsInTheFolderAndWhoseCardsHaveThePlayersKeys() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "{bindings: [{control: 'breaker', key: 'ampersand'}]}");
        Path html = folder.resolve("the manual");
        String[] command = {"manual", html.toString(), "--data-dir", folder.toString()};
        assertThat(Run.of(command).out()).contains(html.resolve("index.html").toString());

        Map<Path, String> pages = new TreeMap<>();
        try (Stream<Path> files = Files.walk(html)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".html")).toList()) {
                pages.put(file, Files.readString(file));
            }
        }
        List<String> broken = new ArrayList<>();
        pages.forEach((page, text) -> ADDRESS.matcher(text).results().forEach(address -> {
            Path target = address.group(1).isEmpty()
                    ? page
                    : page.resolveSibling(address.group(1)).normalize();
            String anchor = address.group(2);
            if (!target.startsWith(html)
                    || !Files.isRegularFile(target)
                    || !(anchor.isEmpty() || pages.get(target).contains(" id=\"" + anchor + "\""))) {
                broken.add(page + " " + address.group());
            }
        }));
        assertThat(broken).isEmpty();
        assertThat(pages.get(html.resolve("docs/hands.html")))
                .contains("<img src=\"../docs/hand.jpg\"", "href=\"../docs/ship.html#incidents\"");
        assertThat(pages.get(html.resolve("seat-cards.html"))).contains("<code>&amp;</code>");

        Run.of(command).assertRefused(1, "already has files in it");
    }
}
