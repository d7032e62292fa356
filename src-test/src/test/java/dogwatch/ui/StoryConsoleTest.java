package dogwatch.ui;

import dogwatch.app.format.TestMedia;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;
import javafx.stage.Window;

/** Adds to the console a story with a speaker, a picture and a sound, whose words try to be more than text. */
abstract class StoryConsoleTest extends ConsoleTest {
    static final String ODD = "<b>{0}</b> %s _x \uD83D\uDE80";
    static final String LONGEST_LINE = longest(200);
    static final String BRIEFING = longest(800);
    static final String NAME = longest(80);

    private static final String STORY = """
            {version: 3, name: 'Marigold', duration: 3600, briefing: 'BRIEFING', course: {lanes: []},
             speakers: [{id: 'liner', name: 'NAME', portrait: 'face.png'}],
             objectives: [{id: 'home', title: 'Get home', when: {gauge: 'distance', at_least: 9000}},
                          {id: 'cargo', title: 'Find the cargo', hidden: true, when: {flag: 'found'}}],
             decisions: [{id: 'plea', standby: true, speaker: 'liner', text: 'Can you spare air?', default: 'pass', time_limit: 600,
                          options: [{id: 'share', text: 'Share it', outcomes: {type: 'set_flag', target: 'helped'}},
                                    {id: 'accuse', text: 'Accuse her', when: {flag: 'found', hint: 'Proof of her cargo'}},
                                    {id: 'pass', text: 'Fly on'}]}],
             tasks: [{id: 'lever', title: 'Pull the lever', for_crew: false, standby: true}],
             events: [{id: 'hello', at: 100, outcomes: [{type: 'say', target: 'liner', value: 'LINE'},
                                                        {type: 'cue', target: 'lamps'}, {type: 'emit_event', value: 'Silence.'}]},
                      {id: 'bell', at: 200, outcomes: {type: 'play_sound', target: 'a bell.ogg'}},
                      {id: 'thanks', when: {flag: 'helped'}, outcomes: [{type: 'reveal_objective', target: 'cargo'},
                                                                        {type: 'set_flag', target: 'found'}]},
                      {id: 'map', standby: true, outcomes: {type: 'show_picture', target: 'map.png', value: 'Her holds'}},
                      {id: 'torn', standby: true, outcomes: {type: 'show_picture', target: 'torn.png'}},
                      {id: 'drip', at: 1000, every: 10, until: 2500, outcomes: {type: 'emit_event', value: 'Drip.'}}],
             endings: [{id: 'friends', won: true, title: 'Two ships'}, {id: 'alone', won: false, title: 'A quiet run'}]}
            """;

    private static String longest(int length) {
        return (ODD + " Many wide words.".repeat(length)).substring(0, length - 1) + "!";
    }

    /** Writes the story and its files into the data folder's scenarios. */
    final Path writeStory() throws IOException {
        Path folder = dataFolder.resolve(Session.SCENARIO_FOLDER);
        Files.write(folder.resolve("face.png"), TestMedia.png(900, 600));
        Files.write(folder.resolve("map.png"), TestMedia.png(3200, 800));
        Files.write(folder.resolve("torn.png"), Arrays.copyOf(TestMedia.png(300, 300), 60));
        Files.write(folder.resolve("a bell.ogg"), TestMedia.ogg("tone-mono"));
        return Files.writeString(
                folder.resolve("marigold.json"),
                STORY.replace("BRIEFING", BRIEFING).replace("NAME", NAME).replace("LINE", LONGEST_LINE));
    }

    /** Begins the story alone, and stops at its briefing. */
    final void beginStory() throws IOException {
        Scenario story =
                ScenarioReader.open(writeStory().toString(), games().types()).scenario();
        FxThread.run(() -> get(ScreenNavigator.class).offer(story));
        click("start-watch");
    }

    final void master(GameMasterCommand command) {
        get(ShipHost.class).send(command).join();
        settle();
    }

    final void press(KeyControl... controls) {
        for (KeyControl control : controls) {
            tap(control);
            settle();
        }
    }

    /** Waits for an author's picture inside the node, and returns it. */
    final Image pictureIn(Node place) {
        FxThread.await(
                "the picture",
                () -> place.lookup(".author-picture") instanceof ImageView view && view.getImage() != null);
        return FxThread.call(() -> ((ImageView) place.lookup(".author-picture")).getImage());
    }

    /** The words that are really drawn inside a node, so that any which are cut off are missing. */
    final String drawn(Node place) {
        settle();
        return FxThread.call(() -> {
            // The viewscreen is in a window of its own.
            Window.getWindows().forEach(window -> {
                window.getScene().getRoot().applyCss();
                window.getScene().getRoot().layout();
            });
            return Nodes.visibleUnder(place)
                    .filter(Text.class::isInstance)
                    .map(text -> ((Text) text).getText())
                    .collect(Collectors.joining("\n"));
        });
    }

    final String drawn(String id) {
        settle();
        return drawn(node(id));
    }
}
