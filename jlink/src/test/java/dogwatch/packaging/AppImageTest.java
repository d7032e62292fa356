package dogwatch.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** The images for Windows and macOS, made with a fake jpackage. */
class AppImageTest {
    private final List<String> arguments = new ArrayList<>();

    @TempDir
    Path folder;

    private Build make(Os os) throws IOException {
        Build build = new Build(Path.of("..").toAbsolutePath(), folder.toString(), "0.1.0", os);
        AppImage.make(build, Files.createDirectories(build.work().resolve("app")), "Notices", given -> {
            arguments.addAll(given);
            Files.writeString(
                    Files.createDirectories(build.image().resolve("app")).resolve(".jpackage.xml"), """
                    <?xml version="1.0" ?>
                    <jpackage-state version="17.0.15" platform="windows">
                      <main-launcher>Dogwatch</main-launcher>
                      <add-launcher>dogwatch-cli</add-launcher>
                    </jpackage-state>
                    """);
        });
        return build;
    }

    private static String find(Path xml, String expression) throws Exception {
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
        parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        Document document = parsers.newDocumentBuilder().parse(xml.toFile());
        return XPathFactory.newInstance().newXPath().evaluate(expression, document);
    }

    @Test
    void theTerminalLauncherIsMadeButIsNotListedForAStartMenuEntry() throws Exception {
        Path state = make(Os.WINDOWS).image().resolve("app/.jpackage.xml");

        assertThat(find(state, "count(//add-launcher)")).isEqualTo("0");
        assertThat(find(state, "/jpackage-state[@platform='windows']/main-launcher"))
                .isEqualTo("Dogwatch");
        assertThat(arguments.get(arguments.indexOf("--add-launcher") + 1)).startsWith("dogwatch-cli=");
    }

    @Test
    void theMacBundleSaysWhyItUsesTheLocalNetwork() throws Exception {
        make(Os.MAC);
        assertThat(arguments).contains("--resource-dir");
        Path plist = Path.of(arguments.get(arguments.indexOf("--resource-dir") + 1), "Info.plist");

        String valueOf = "normalize-space(/plist/dict/key[.='%s']/following-sibling::*[1])";
        assertThat(find(plist, valueOf.formatted("NSLocalNetworkUsageDescription")))
                .contains("ships");
        assertThat(find(plist, valueOf.formatted("NSBonjourServices"))).isEqualTo("_dogwatch._tcp");
        assertThat(find(plist, valueOf.formatted("CFBundleExecutable"))).isEqualTo("DEPLOY_LAUNCHER_NAME");
    }

    @Test
    void theLaunchersGetTheCommonOptionsAndThoseForAWindow() throws IOException {
        make(Os.WINDOWS);
        assertThat(arguments)
                .containsSequence("--java-options", "-Dsun.misc.unsafe.memory.access=allow")
                .containsSequence("--java-options", "-XX:+UseG1GC");
    }
}
