//! Packed snapshots say exactly what JSON ones do.

use downstack_engine::packed::Packed;
use downstack_engine::replay::{Playback, Replay};
use downstack_protocol::{BoardView, Fields, Move, Snapshot, ToClient};

/// One for each tick of a recorded round, with all that an owner and an opponent are sent.
fn snapshots() -> Vec<Snapshot> {
    let replay =
        Replay::from_bytes(include_bytes!("../../engine/tests/data/league-v3.dsreplay")).unwrap();
    let (setup, mut playback) = (replay.setup().clone(), Playback::new(replay));
    let (mut snapshots, mut last) = (Vec::new(), vec![BoardView::default(); setup.seats.len()]);
    for tick in 0..600 {
        playback.seek(tick).unwrap();
        let patch = |(seat, last): (usize, &mut BoardView)| {
            let player = playback.round().seats()[seat].player();
            let view = BoardView::of(&setup, playback.round(), seat);
            let mut patch =
                view.patch(if tick == 0 { Fields::ALL } else { view.differences(last) });
            if seat == 0 {
                patch.tick = Some(tick);
                patch.epoch = Some(7);
                patch.state = Some(Box::new(player.state_knowing(9)));
            } else {
                patch.moves.extend(player.piece().map(|piece| Move { tick, piece }));
                patch.locked_on = patch.placed.map(|_| tick);
            }
            *last = view;
            patch
        };
        let boards = last.iter_mut().enumerate().map(patch).collect();
        snapshots.push(Snapshot { tick, complete: tick == 0, boards });
    }
    snapshots
}

fn pack(snapshot: &Snapshot) -> Vec<u8> {
    let mut bytes = Vec::new();
    Snapshot::pack_opening(snapshot.tick, snapshot.complete, &mut bytes);
    for patch in &snapshot.boards {
        patch.pack(&mut bytes);
    }
    bytes
}

#[test]
fn it_reads_as_its_json_does() {
    let snapshots = snapshots();
    assert!(snapshots.iter().flat_map(|it| &it.boards).any(|patch| patch.lines > Some(0)));
    for snapshot in snapshots {
        let unpacked = Snapshot::unpack(&pack(&snapshot)).map(ToClient::Snapshot);
        assert_eq!(unpacked, ToClient::decode(&ToClient::Snapshot(snapshot).encode()).ok());
    }
}

#[test]
fn the_layout_is_that_of_packed_1() {
    let bytes: Vec<u8> = snapshots().iter().flat_map(pack).collect();
    let sum = bytes.iter().fold(0u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(
        (bytes.len(), sum),
        (65_738, 3_361_781_474),
        "a new layout needs a new name for `Feature::Packed`"
    );
}

#[test]
fn damage_never_makes_a_whole_snapshot_or_a_panic() {
    let snapshot = snapshots().swap_remove(0);
    let bytes = pack(&snapshot);
    let whole = Snapshot::unpack(&bytes);
    for at in 0..bytes.len() {
        assert_ne!(Snapshot::unpack(&bytes[..at]), whole);
        let mut altered = bytes.clone();
        altered[at] ^= 0x81;
        assert_ne!(Snapshot::unpack(&altered), whole);
    }
}
