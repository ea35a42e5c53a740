#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    downstack_tests::fuzz::rooms(data);
});
