package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Dimension2D;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The views that one jar lists. Each is tested for everything that the menus and the briefing will ask of it. */
final class JarViews {
    private static final List<String> BRIEFING_KEYS = List.of("goal", "rules");

    private record Listed(Class<?> game, GameView<?, ?> view) {}

    private final PluginJar jar;
    private final List<Listed> views = new ArrayList<>();

    /**
     * Why views could not be created. Their games are unknown, so these are reported for any game left without a view.
     */
    private final List<String> failures = new ArrayList<>();

    JarViews(PluginJar jar) {
        this.jar = jar;
        for (String className : jar.viewClasses()) {
            try {
                GameView<?, ?> view = jar.create(className, GameView.class);
                views.add(new Listed(UnusablePluginException.callChecked("game()", view::game), view));
            } catch (UnusablePluginException unusablePluginException) {
                failures.add(ErrorText.say("jar_views.view_cannot_made", className, unusablePluginException.words()));
            }
        }
    }

    GameView<?, ?> of(PluginGame<?, ?, ?> game, Look look) {
        GameView<?, ?> view = views.stream()
                .filter(listed -> game.isA(listed.game()))
                .findFirst()
                .orElseThrow(() -> new UnusablePluginException(
                        failures.isEmpty() ? ErrorText.say("jar_views.no_view") : String.join("; ", failures)))
                .view();
        Look own = withTexts(view, look);
        Dimension2D size = UnusablePluginException.callChecked(ErrorText.say("jar_views.view_size"), view::size);
        UnusablePluginException.unless(
                Numbers.inRange(size.getWidth(), 1, GameView.LARGEST.getWidth())
                        && Numbers.inRange(size.getHeight(), 1, GameView.LARGEST.getHeight()),
                ErrorText.say("jar_views.view_size_empty"));
        checkCover(UnusablePluginException.callChecked(ErrorText.say("jar_views.view_cover"), view::cover), own);
        UnusablePluginException.callChecked(ErrorText.say("jar_views.view_controls"), () -> view.controls(own));
        for (Modifier modifier : Modifier.allAt(1)) {
            UnusablePluginException.callChecked(
                    ErrorText.say("jar_views.view_effectof"), () -> view.effectOf(modifier, own));
        }
        return view;
    }

    private Look withTexts(GameView<?, ?> view, Look look) {
        String bundle = beside(view.getClass(), "text.properties");
        UnusablePluginException.unless(
                jar.findResource(bundle) != null, ErrorText.say("jar_views.text_bundle_missing", bundle));
        Look own = UnusablePluginException.callChecked(
                ErrorText.say("jar_views.reading", bundle), () -> look.withTextsOf(view.getClass()));
        for (String key : BRIEFING_KEYS) {
            UnusablePluginException.unless(
                    own.texts().find(key).isPresent(), ErrorText.say("jar_views.no", bundle, key));
        }
        return own;
    }

    private void checkCover(Art cover, Look look) {
        String name = UnusablePluginException.callChecked(
                ErrorText.say("jar_views.view_cover"), () -> beside(cover.owner(), "art/" + cover.name() + ".svg"));
        URL file = jar.findResource(name);
        if (file == null) {
            throw new UnusablePluginException(ErrorText.say("jar_views.cover_art_missing", name));
        }
        // Check the SVG here, because art is rendered on another thread, where an error could not be traced to this
        // jar.
        UnusablePluginException.unless(wellFormed(file), ErrorText.say("jar_views.cover_art_not", name));
        UnusablePluginException.callChecked(ErrorText.say("jar_views.reading", name), () -> look.sprite(cover));
    }

    private static boolean wellFormed(URL file) {
        XMLInputFactory parsers = XMLInputFactory.newDefaultFactory();
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream in = file.openStream()) {
            XMLStreamReader reader = parsers.createXMLStreamReader(in);
            while (reader.hasNext()) {
                reader.next();
            }
            return true;
        } catch (IOException | XMLStreamException e) {
            return false;
        }
    }

    private static String beside(Class<?> owner, String name) {
        return owner.getPackageName().replace('.', '/') + "/" + name;
    }
}
