package dogwatch.app.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.runs.StoryExplorer;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What {@code scenario run --explore} prints. */
record ExploreReport(StoryExplorer.Result result) {
    /** Returns the summary of an ordinary run, with what was missed and the options that lead to each ending. */
    String json() {
        ObjectNode report = (ObjectNode) Json.treeOf(result.summary());
        report.set("unreached", Json.treeOf(result.unreached()));
        report.set("unplayed", Json.treeOf(result.unplayed()));
        ObjectNode ways = report.putObject("ways");
        result.ways().forEach((ending, trial) -> ways.set(ending, Json.treeOf(arguments(trial))));
        return report.toString();
    }

    String text(Scenario scenario) {
        List<String> lines = new ArrayList<>();
        int endings = scenario.script().endings().size();
        int options = scenario.script().decisions().stream()
                .mapToInt(decision -> decision.options().size())
                .sum();
        lines.add(String.format(
                Locale.ROOT,
                "%s: %d watches reached %d of %d endings. Of %d options, %d went unplayed.",
                scenario.name(),
                result.summary().runs(),
                result.ways().size(),
                endings,
                options,
                result.unplayed().size()));
        result.ways()
                .forEach((ending, trial) -> lines.add("  reached " + ending + ": "
                        + arguments(trial).stream()
                                .map(word -> word.contains(" ") ? '"' + word + '"' : word)
                                .collect(Collectors.joining(" "))));
        result.unreached().forEach(ending -> lines.add("  NOT REACHED: " + ending));
        result.unplayed().forEach(option -> lines.add("  NOT PLAYED: " + option));
        return String.join(System.lineSeparator(), lines);
    }

    /** Returns the arguments with which {@code scenario run} plays that watch again. */
    private static List<String> arguments(StoryExplorer.Trial trial) {
        List<String> words = new ArrayList<>(List.of("--seed", Long.toString(trial.seed())));
        CrewSkills crew = trial.crew();
        Skill skill = crew.skills().values().stream()
                .filter(each -> each != Skill.IDLE)
                .findFirst()
                .orElse(Skill.IDLE);
        if (skill != Skill.EXPERT) {
            words.addAll(List.of("--bot", Keys.of(skill)));
        }
        crew.skills().forEach((station, own) -> {
            if (own != skill) {
                words.addAll(List.of("--idle", Keys.of(station)));
            }
        });
        crew.answers().forEach((decision, option) -> words.addAll(List.of("--choose", decision + "=" + option)));
        return words;
    }
}
