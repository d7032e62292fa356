package dogwatch.sim.games.music;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.song.SongNote;
import java.util.ArrayList;
import java.util.List;

/** The music bot. It plays each note if its hand is free, with a timing error that scales with its reaction time. */
final class MusicBot implements Bot<MusicView, MusicAction> {
    /** The standard deviation of the bot's timing, as a share of its reaction time. */
    private static final double UNSTEADINESS = 0.15;

    private static final double MILLIS_PER_SECOND = 1000;

    private final Skill skill;
    private final Rng rng;
    private int next;
    private double error;
    private long freeAt = Long.MIN_VALUE;
    private int lastPlayedAt = -1;

    MusicBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
        error = drawError();
    }

    private double drawError() {
        return rng.gaussian() * UNSTEADINESS * skill.profile().reactionSeconds() * MILLIS_PER_SECOND;
    }

    @Override
    public List<MusicAction> decide(MusicView view) {
        long pressMillis = Ticks.toMillis(skill.profile().pressTicks());
        if (skill == Skill.RANDOM) {
            if (view.now() < freeAt) {
                return List.of();
            }
            freeAt = view.now() + pressMillis;
            return List.of(new MusicAction.Hit(rng.nextInt(SongNote.LANES), view.now()));
        }
        List<SongNote> chart = view.stands().get(view.seat()).chart();
        List<MusicAction> hits = new ArrayList<>();
        for (; next < chart.size() && chart.get(next).at() + error <= view.now(); next++) {
            SongNote note = chart.get(next);
            if (note.at() >= freeAt || (skill.profile().twoHanded() && note.at() == lastPlayedAt)) {
                hits.add(new MusicAction.Hit(note.lane(), note.at() + (int) error));
                freeAt = note.at() + pressMillis;
                lastPlayedAt = note.at();
            }
            error = drawError();
        }
        return hits;
    }
}
