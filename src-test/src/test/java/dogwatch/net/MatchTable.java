package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.matches.MatchCommand;
import dogwatch.games.Registered;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Consoles at one shared match on a host whose clock the test moves. Expert bots choose their players' moves. */
public record MatchTable(Hosted hosted, String id, List<Seated> consoles) {
    private static final int TICKS_A_STEP = 12;
    private static final int MOST_STEPS = 30_000;

    /** Has the first console open a match, and the others join it. */
    public static MatchTable begin(Hosted hosted, MatchCommand open, Seated... consoles) {
        consoles[0].send(open);
        String id = consoles[0].await(MatchStage.GATHERING).id();
        Stream.of(consoles).skip(1).forEach(Seated::joinWhenInvited);
        consoles[0].send(new MatchCommand.Ready(id));
        MatchTable table = new MatchTable(hosted, id, List.of(consoles));
        table.pass(2);
        return table;
    }

    /** Returns the same match with only those consoles still answering. */
    public MatchTable with(Seated... present) {
        return new MatchTable(hosted, id, List.of(present));
    }

    /** The consoles ping in real time, so each is made to speak up for every second that the host's clock is moved. */
    public void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            consoles.forEach(console -> console.send(new MatchCommand.Attend(id, true)));
            hosted.passMillis(1000);
        }
    }

    public MatchStatus status() {
        return hosted.matches.updateFor(consoles.get(0).connection.name()).status();
    }

    public void playToTheEnd() {
        playUntil(() -> status().stage() == MatchStage.OVER);
    }

    public void playUntil(BooleanSupplier done) {
        playUntil((SharedGame<?, ?, ?>) Registered.game(status().context().minigameType()), done);
    }

    private <A, V> void playUntil(SharedGame<?, A, V> game, BooleanSupplier done) {
        List<Bot<V, A>> bots = IntStream.range(0, consoles.size())
                .mapToObj(seat -> game.bot(Skill.EXPERT, new Rng(seat)))
                .toList();
        for (int step = 0; step < MOST_STEPS && !done.getAsBoolean(); step++) {
            for (int index = 0; index < consoles.size(); index++) {
                Seated console = consoles.get(index);
                if (step % 10 == 0) {
                    console.send(new MatchCommand.Attend(id, true));
                }
                for (int tick = 0; tick < TICKS_A_STEP && status().stage() == MatchStage.PLAYING; tick++) {
                    V view = game.viewType()
                            .cast(hosted.matches
                                    .updateFor(console.connection.name())
                                    .view());
                    bots.get(index)
                            .decide(view)
                            .forEach(action -> console.connection
                                    .matches()
                                    .act(id, game, action)
                                    .join());
                }
            }
            hosted.passMillis(Ticks.toMillis(TICKS_A_STEP));
        }
        assertThat(done.getAsBoolean()).as("the match came that far").isTrue();
    }
}
