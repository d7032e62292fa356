package dogwatch.app.format.song;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The events of a Standard MIDI File that a song needs. The JDK's parser is not used because it rejects running status
 * after a meta event, which real files have, and silently drops a truncated track.
 *
 * @param division ticks per beat or, if negative, frames per second and ticks per frame, a byte each
 * @param name the name of the first track
 */
record MidiEvents(short division, String name, List<Key> keys, List<Tempo> tempos) {
    static final String MAGIC = "MThd";
    static final int USUAL_MICROS_PER_BEAT = 500_000;

    private static final int WORD = 4;
    private static final int HEADER_BYTES = 6;
    private static final int STATUS_BIT = 0x80;
    private static final int DATA_BITS = 7;
    private static final int CHANNEL_MASK = 0x0F;
    private static final int NOTE_OFF = 0x80;
    private static final int NOTE_ON = 0x90;
    private static final int PROGRAM = 0xC0;
    private static final int PRESSURE = 0xD0;
    private static final int SYSEX = 0xF0;
    private static final int SYSEX_ESCAPE = 0xF7;
    private static final int META = 0xFF;
    private static final int TRACK_NAME = 0x03;
    private static final int END_OF_TRACK = 0x2F;
    private static final int TEMPO = 0x51;
    private static final int TEMPO_BYTES = 3;

    /** The format in which each track is a sequence of its own, and they are played one after another. */
    private static final int SEQUENCES = 2;

    /** A key press or release. */
    record Key(int track, long tick, int channel, int pitch, boolean down) {}

    /** A tempo change: the microseconds per beat from a tick onwards. */
    record Tempo(long tick, int micros) {}

    static MidiEvents parse(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        List<Key> keys = new ArrayList<>();
        List<Tempo> tempos = new ArrayList<>();
        List<String> names = new ArrayList<>();
        ByteBuffer header = chunk(file).getValue();
        if (header.remaining() < HEADER_BYTES) {
            throw new SongFault("song.damaged_midi");
        }
        int tracks = Short.toUnsignedInt(header.getShort(Short.BYTES));
        boolean inTurn = header.getShort(0) == SEQUENCES;
        long end = 0;
        for (int track = 0; track < tracks; ) {
            Map.Entry<String, ByteBuffer> chunk = chunk(file);
            if (!chunk.getKey().equals("MTrk")) {
                continue;
            }
            List<String> trackNames = track == 0 ? names : new ArrayList<>();
            try {
                if (inTurn) {
                    // The sequences join into one track, and each begins at the usual tempo.
                    tempos.add(new Tempo(end, USUAL_MICROS_PER_BEAT));
                    end = read(chunk.getValue(), 0, end, keys, tempos, trackNames);
                } else {
                    read(chunk.getValue(), track, 0, keys, tempos, trackNames);
                }
                track++;
            } catch (BufferUnderflowException e) {
                throw new SongFault("song.damaged_midi");
            }
        }
        return new MidiEvents(
                header.getShort(2 * Short.BYTES), names.stream().findFirst().orElse(""), keys, tempos);
    }

    private static Map.Entry<String, ByteBuffer> chunk(ByteBuffer file) {
        try {
            String type = new String(take(file, WORD), StandardCharsets.US_ASCII);
            return Map.entry(type, ByteBuffer.wrap(take(file, file.getInt())));
        } catch (BufferUnderflowException e) {
            throw new SongFault("song.cut_short");
        }
    }

    /** Reads one track into the lists, and returns the tick at which it ends. */
    private static long read(
            ByteBuffer in, int track, long start, List<Key> keys, List<Tempo> tempos, List<String> names) {
        long tick = start;
        int running = 0;
        while (in.hasRemaining()) {
            tick += quantity(in);
            int status = Byte.toUnsignedInt(in.get());
            if (status == META) {
                int type = in.get();
                byte[] data = take(in, quantity(in));
                if (type == END_OF_TRACK) {
                    break;
                } else if (type == TEMPO && data.length == TEMPO_BYTES) {
                    tempos.add(new Tempo(tick, new BigInteger(1, data).intValue()));
                } else if (type == TRACK_NAME) {
                    names.add(new String(data, StandardCharsets.UTF_8));
                }
            } else if (status == SYSEX || status == SYSEX_ESCAPE) {
                take(in, quantity(in));
            } else {
                running = status < STATUS_BIT ? running : status;
                int first = status < STATUS_BIT ? status : in.get();
                channelEvent(in, running, first, track, tick).ifPresent(keys::add);
            }
        }
        return tick;
    }

    private static Optional<Key> channelEvent(ByteBuffer in, int status, int first, int track, long tick) {
        if (status < STATUS_BIT || status >= SYSEX || first < 0) {
            throw new SongFault("song.damaged_midi");
        }
        int command = status & ~CHANNEL_MASK;
        int second = command == PROGRAM || command == PRESSURE ? 0 : in.get();
        return command == NOTE_ON || command == NOTE_OFF
                ? Optional.of(new Key(track, tick, status & CHANNEL_MASK, first, command == NOTE_ON && second != 0))
                : Optional.empty();
    }

    /** Reads a variable-length quantity: up to four bytes, with seven bits in each. */
    private static int quantity(ByteBuffer in) {
        int value = 0;
        for (int count = 0; count < WORD; count++) {
            int next = Byte.toUnsignedInt(in.get());
            value = (value << DATA_BITS) | (next & ~STATUS_BIT);
            if (next < STATUS_BIT) {
                return value;
            }
        }
        throw new SongFault("song.damaged_midi");
    }

    /** Reads that many bytes. The length comes from the file, so it is checked before allocating. */
    private static byte[] take(ByteBuffer in, int length) {
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] taken = new byte[length];
        in.get(taken);
        return taken;
    }
}
