package dogwatch.app.host.runs;

import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Has bots play a story until they have taken every option and reached every ending. There are too many ways through a
 * long story to try them all. So each watch that comes across something new is played again with one answer changed, and
 * by other crews on other seeds.
 */
public final class StoryExplorer {
    public static final int MOST_WATCHES = 200;

    /** How many watches of each of those two kinds are played at a time. It does not depend on the machine. */
    private static final int BATCH = 2;

    /** An option that is still unplayed goes first, until it has been tried this often and so is probably locked. */
    private static final int TRIES_OF_AN_UNPLAYED_OPTION = 3;

    /** A watch to play. */
    public record Trial(CrewSkills crew, long seed) {}

    /**
     * What the bots came to.
     *
     * @param ways for each ending that was reached, the first watch that reached it
     * @param unplayed each option that no watch took, as {@code decision=option}
     * @param unreached the ids of the endings that no watch reached
     */
    public record Result(
            ScenarioRuns.Summary summary, Map<String, Trial> ways, List<String> unplayed, List<String> unreached) {}

    /** A trial that waits its turn, and the answer that it changes. */
    private record Candidate(Trial trial, String answer) {}

    private final ScenarioRuns base;
    private final Scenario scenario;
    private final GameRegistry games;
    private final Set<String> unplayed = new LinkedHashSet<>();
    private final Map<String, Integer> tries = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final Set<Trial> played = new HashSet<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private final Map<String, Trial> ways = new LinkedHashMap<>();
    private final List<ShipState> ends = new ArrayList<>();
    private final List<Trial> fruitful = new ArrayList<>();
    private int otherCrews;

    private StoryExplorer(ScenarioRuns base, GameRegistry games) {
        this.base = base;
        this.games = games;
        scenario = base.scenario();
        for (DecisionPlan decision : scenario.script().decisions()) {
            decision.options().stream()
                    .filter(option -> base.roster()
                            .answers()
                            .getOrDefault(decision.id(), option.id())
                            .equals(option.id()))
                    .forEach(option -> unplayed.add(answer(decision.id(), option.id())));
        }
    }

    /** Explores from the crew, the seed and the difficulty of those runs. Answers that the crew already have are kept. */
    public static Result explore(ScenarioRuns base, GameRegistry games) {
        StoryExplorer explorer = new StoryExplorer(base, games);
        List<Trial> batch = explorer.openingTrials();
        while (!batch.isEmpty()) {
            explorer.play(batch);
            batch = explorer.nextTrials();
        }
        return new Result(
                ScenarioRuns.summarise(explorer.ends.stream()),
                explorer.ways,
                List.copyOf(explorer.unplayed),
                explorer.unreached());
    }

    /** Returns a watch that takes every first option, one that takes every second, and so on. */
    private List<Trial> openingTrials() {
        return IntStream.range(0, DecisionPlan.MOST_OPTIONS)
                .mapToObj(place -> {
                    Map<String, String> answers = new HashMap<>(base.roster().answers());
                    scenario.script()
                            .decisions()
                            .forEach(decision -> answers.putIfAbsent(
                                    decision.id(),
                                    decision.options()
                                            .get(place % decision.options().size())
                                            .id()));
                    return new Trial(base.roster().withAnswers(answers), base.firstSeed() + place);
                })
                .limit(scenario.script().decisions().stream()
                        .mapToInt(decision -> decision.options().size())
                        .max()
                        .orElse(1))
                .toList();
    }

    private List<Trial> nextTrials() {
        List<Trial> batch = new ArrayList<>();
        if (unplayed.isEmpty() && unreached().isEmpty()) {
            return batch;
        }
        while (batch.size() < BATCH && !candidates.isEmpty()) {
            Candidate best = Collections.min(
                    candidates,
                    Comparator.comparingInt(candidate -> tries.getOrDefault(candidate.answer(), 0)
                            - (unplayed.contains(candidate.answer()) ? TRIES_OF_AN_UNPLAYED_OPTION : 0)));
            candidates.remove(best);
            if (played.add(best.trial())) {
                tries.merge(best.answer(), 1, Integer::sum);
                batch.add(best.trial());
            }
        }
        while (batch.size() < 2 * BATCH) {
            batch.add(byAnotherCrew());
        }
        return batch.subList(0, Math.min(batch.size(), MOST_WATCHES - ends.size()));
    }

    /** Returns a fruitful watch's answers with the next crew and a new seed. Some endings come only to a crew that slips. */
    private Trial byAnotherCrew() {
        CrewSkills usual = base.roster();
        List<CrewSkills> crews = new ArrayList<>(
                List.of(usual.withSkills(CrewSkills.of(Skill.NOVICE).skills())));
        Stream.of(Station.values()).forEach(station -> crews.add(usual.with(station, Skill.IDLE)));
        crews.addAll(List.of(usual, usual.withSkills(CrewSkills.of(Skill.IDLE).skills())));
        Rng rng = new Rng(base.firstSeed()).split("explore " + otherCrews);
        CrewSkills crew = crews.get(otherCrews % crews.size());
        otherCrews++;
        return new Trial(crew.withAnswers(rng.pick(fruitful).crew().answers()), base.firstSeed() + otherCrews);
    }

    private void play(List<Trial> batch) {
        played.addAll(batch);
        List<ShipState> results = batch.parallelStream()
                .map(trial -> new ScenarioRuns(scenario, base.difficulty(), trial.crew(), trial.seed(), 1)
                        .runOne(games, trial.seed(), entry -> {}))
                .toList();
        for (int index = 0; index < batch.size(); index++) {
            learn(batch.get(index), results.get(index));
        }
    }

    private void learn(Trial trial, ShipState end) {
        ends.add(end);
        end.story().choices().forEach(choice -> unplayed.remove(answer(choice.decisionId(), choice.option())));
        end.ending().ifPresent(ending -> ways.putIfAbsent(ending.id(), trial));
        if (seen.addAll(findings(end))) {
            fruitful.add(trial);
            candidates.addAll(0, changesTo(trial, end));
        }
    }

    /** Lists what a watch came across. It includes how near each set of conditions came, which leads towards rare endings. */
    private List<String> findings(ShipState end) {
        Script script = scenario.script();
        List<String> findings = new ArrayList<>(end.story().fired());
        findings.add(end.standing() + " " + end.won() + " " + end.story().ending());
        end.story().choices().forEach(choice -> findings.add(answer(choice.decisionId(), choice.option())));
        end.story().flags().forEach(flag -> findings.add(flag.toString()));
        Stream.of(
                        script.triggers().stream().map(Script.Trigger::when),
                        script.endings().stream().map(StoryEnding::when),
                        script.decisions().stream()
                                .flatMap(decision -> decision.options().stream())
                                .map(Option::when))
                .flatMap(lists -> lists)
                .forEach(when ->
                        findings.add(when + " " + when.stream().map(end::meets).toList()));
        return findings;
    }

    /** Returns the watch again with each other answer to each decision that came up. */
    private List<Candidate> changesTo(Trial trial, ShipState end) {
        List<Candidate> changes = new ArrayList<>();
        CrewSkills crew = trial.crew();
        for (StoryChoice choice : end.story().choices()) {
            boolean fixed = base.roster().answers().containsKey(choice.decisionId());
            for (Option option : fixed
                    ? List.<Option>of()
                    : scenario.decision(choice.decisionId()).orElseThrow().options()) {
                Map<String, String> answers = new HashMap<>(crew.answers());
                answers.put(choice.decisionId(), option.id());
                changes.add(new Candidate(
                        new Trial(crew.withAnswers(answers), trial.seed()), answer(choice.decisionId(), option.id())));
            }
        }
        return changes;
    }

    private List<String> unreached() {
        return scenario.script().endings().stream()
                .map(StoryEnding::id)
                .filter(id -> !ways.containsKey(id))
                .toList();
    }

    private static String answer(String decisionId, String option) {
        return decisionId + "=" + option;
    }
}
