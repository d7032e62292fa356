package dogwatch.app.starters;

import java.nio.file.Path;
import java.util.List;

/**
 * What {@code dogwatch new} can write. In the lines of a starter's advice, {@code {dogwatch}} stands for the program,
 * {@code {path}} for what was written, {@code {path}/NAME} for a file inside it, and {@code {data}/NAME} for a folder in
 * the data folder.
 */
public enum Starter {
    SCENARIO(
            new StarterFile("scenario.json"),
            "Play it:          {dogwatch} --scenario {path}",
            "Check your edits: {dogwatch} scenario check {path}",
            "Try every branch: {dogwatch} scenario run {path} --explore",
            "The manual explains each part under \"Writing a story\" and \"Scenarios\"."),
    ENCOUNTER(
            new StarterFile("encounter.json"),
            "Play it by itself: {dogwatch} --scenario {path}",
            "Check your edits:  {dogwatch} scenario check {path}",
            "Try every branch:  {dogwatch} scenario run {path} --explore --refit grapple",
            "To meet it in a campaign, copy it into {data}/encounters (make that folder if need be).",
            "The manual explains each part under \"The campaign\" and \"Scenarios\"."),
    PLUGIN(
            new PluginProject(),
            "Build it, with a JDK 17 or later: java {path}/Build.java",
            "Check it: {dogwatch} conform {path}/target/ice-run.jar",
            "Copy that jar into {data}/plugins (make that folder if need be).",
            "Play it: {dogwatch} play ice_run",
            "The manual explains each part under \"Plug-ins\"."),
    LIGHTS(
            new StarterFile("lights.json"),
            "Put your receiver's address and your lamps' channels in it. As it stands, it sends only to this machine.",
            "Check your edits: {dogwatch} lights check {path}",
            "Use it:           {dogwatch} host --lights {path}",
            "Or host from the menu, and press Lights in the lobby to choose the file and test each lamp.",
            "The manual explains each part under \"Stage lights\".");

    /** The file or files of a starter. */
    interface Content {
        /** Writes them without replacing anything, and returns the path of what was written. */
        Path writeTo(Path wanted);
    }

    @SuppressWarnings("ImmutableEnumChecker") // both kinds of content are immutable
    private final Content content;

    private final String advice;

    Starter(Content content, String... advice) {
        this.content = content;
        this.advice = String.join("\n", advice);
    }

    /** Writes the starter, and returns its path. A file gets its usual ending if the wanted path lacks it. */
    public Path writeTo(Path wanted) {
        return content.writeTo(wanted);
    }

    /** Returns what to do next, with commands that can be pasted into this system's shell. */
    public List<String> advice(Path written, Path dataFolder) {
        return advice.lines().map(new Advice(written, dataFolder)::fillIn).toList();
    }
}
