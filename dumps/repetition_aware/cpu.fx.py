# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "988791f13d5f"
# arguments = [2, 3, 4, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# specialised = []
# guards = ["Ne(s4, 0)", "Ne(s4, 2)", "s4 + 1 >= 2", "s4 <= 2", "vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "6"
# costs.launches = "16"
# costs.passes = "1"
# costs.bytes_read = "32*batch*length + 10*batch*vocab + 104*batch"
# costs.bytes_written = "32*batch*length + 4*batch*vocab + 64*batch"
# costs.temporary_bytes = "56*batch*length + 8*batch*vocab + 99*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cpu", arg3_1: "Sym(batch)", arg4_1: "i64[batch][1]cpu", arg5_1: "i64[batch][1]cpu", arg6_1: "Sym(vocab)", arg7_1: "bf16[batch, vocab][vocab, 1]cpu", arg8_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_117: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg6_1, add_117);  empty = arg2_1 = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: ones = torch.ones_like(recent)
        full_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.full.default([arg3_1, add_117], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        convert_element_type: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(full_3, torch.float32)
        expand_4: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(convert_element_type, [arg0_1, add_117]);  convert_element_type = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view: "i32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.view.dtype(expand_4, torch.int32);  expand_4 = None
        convert_element_type_1: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(view, torch.int64);  view = convert_element_type_1 = None

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        iota: "i64[length + 1][1]cpu" = torch.ops.prims.iota.default(add_117, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        lt_2: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.lt.Tensor(iota, unsqueeze_1);  iota = None
        full_default_3: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(lt_2, getitem_1, full_default_3);  lt_2 = getitem_1 = full_default_3 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, -1])

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_min.default(expand_3, -2147483648);  expand_3 = None
        clamp_max: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 2147483647);  clamp_min = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(clamp_max, 32);  clamp_max = None
        full_default_4: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, add_117], 1065353216, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_or: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lshift, full_default_4);  lshift = full_default_4 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'sum', [bitwise_or], 0, add_117);  bitwise_or = None
        getitem_2: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_2[0]
        getitem_3: "f32[batch, length + 1][length + 1, 1]cpu" = run_rows_2[1]
        getitem_4: "f32[batch, length + 1][length + 1, 1]cpu" = run_rows_2[2];  run_rows_2 = None

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(full_default_2, -3.4028234663852886e+38);  clamp_max_1 = None
        clamp_max_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(full_default_2, -3.4028234663852886e+38);  clamp_max_2 = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        convert_element_type_2: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(full_3, torch.float32);  full_3 = None
        expand_8: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(convert_element_type_2, [arg0_1, add_117]);  convert_element_type_2 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view_1: "i32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.view.dtype(expand_8, torch.int32);  expand_8 = None
        convert_element_type_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(view_1, torch.int64);  view_1 = convert_element_type_3 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_5: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, -1])

        # File: sampling_graph/core/candidates.py in allow, code: rows = self._active(torch.ones_like(self.greedy))
        full_default_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_6, ne);  full_default_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(bitwise_and_7, [arg0_1, 1]);  bitwise_and_7 = None
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_7: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, -1]);  where = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min_1: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_min.default(expand_7, -2147483648);  expand_7 = None
        clamp_max_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 2147483647);  clamp_min_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift_1: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(clamp_max_3, 32);  clamp_max_3 = None
        full_default_7: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, add_117], 1065353216, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_or_1: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lshift_1, full_default_7);  lshift_1 = full_default_7 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'allow/2 sum', [expand_5, select_2, bitwise_or_1], 0, add_117);  bitwise_or_1 = add_117 = None
        getitem_7: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_5[0]
        getitem_8: "f32[batch, length + 1][length + 1, 1]cpu" = run_rows_5[1]
        getitem_9: "f32[batch, length + 1][length + 1, 1]cpu" = run_rows_5[2];  run_rows_5 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_1: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_8, -inf)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/redraw.py in drop_others, code: return logits.masked_fill(counts < repeats, -torch.inf)
        lt_5: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.lt.Tensor(getitem_9, unsqueeze_2);  getitem_9 = None
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(lt_5, full_default_8, getitem_8);  lt_5 = full_default_8 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_5: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(ne, where_4, getitem_8);  where_4 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_6: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(gt_1, where_5, getitem_8);  gt_1 = where_5 = getitem_8 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'allow/2 set/2 top', [expand_5, select_2, getitem_7, where_6], 0, 1)
        getitem_10: "f32[batch, 1][1, 1]cpu" = run_rows_6[0];  run_rows_6 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_12, ne);  full_default_12 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_10);  bitwise_and_10 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        full_default_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_13, full_default_9);  bitwise_not_1 = full_default_13 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_8, [arg0_1, 1]);  where_8 = None
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_7 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'allow/2 set/2 window/2 mass', [expand_5, select_2, getitem_7, where_6, select_3, select_4], 0, 1);  expand_5 = select_2 = getitem_7 = where_6 = select_3 = select_4 = None
        getitem_11: "f32[batch, 1][1, 1]cpu" = run_rows_7[0];  run_rows_7 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_18: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem_10, full_default_9);  full_default_9 = None
        full_default_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_2, full_default_10);  ge_2 = full_default_10 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_18, bitwise_and_9);  full_default_18 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_12);  bitwise_and_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_19, full_default_2);  bitwise_not_4 = full_default_19 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_12, [arg0_1, 1]);  where_12 = None
        select_5: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None
        expand_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_8 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'window/2 mass', [select_5, select_6], 0, 1);  select_5 = select_6 = None
        getitem_12: "f32[batch, 1][1, 1]cpu" = run_rows_8[0];  run_rows_8 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_3, -inf)

        # File: sampling_graph/stages/redraw.py in drop_repeated, code: return logits.masked_fill(counts >= repeats, -torch.inf)
        ge_1: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem_4, unsqueeze_2);  getitem_4 = unsqueeze_2 = None
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(ge_1, full_default_5, getitem_3);  ge_1 = full_default_5 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_2: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(ne, where_1, getitem_3);  where_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_3: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(gt, where_2, getitem_3);  gt = where_2 = getitem_3 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_9 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'set/2 logits', [getitem_2, where_3], 0, arg6_1)
        getitem_13: "f32[batch, vocab][vocab, 1]cpu" = run_rows_9[0];  run_rows_9 = None
        run_rows_10 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'set/2 logits', [getitem_2, where_3], 0, arg6_1);  getitem_2 = where_3 = arg6_1 = None
        getitem_14: "f32[batch, vocab][vocab, 1]cpu" = run_rows_10[0];  run_rows_10 = None

        # File: sampling_graph/core/candidates.py in replaced, code: rows = self._active(torch.ones_like(self.greedy))
        full_default_21: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_9, ne);  bitwise_and_9 = None
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_21, bitwise_and_13);  full_default_21 = bitwise_and_13 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_242: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(getitem_13, getitem)
        full_default_20: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_219: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(getitem_13, getitem);  getitem_13 = None
        mul_202: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_219, full_2);  sub_219 = None
        where_13: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_242, full_default_20, mul_202);  eq_242 = full_default_20 = mul_202 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: odds = torch.logaddexp(first.window.gaps(fresh.masked()), by_second)
        eq_279: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(where_13, where_13)
        abs_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.abs.default(where_13)
        ne_8: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.ne.Scalar(abs_1, inf);  abs_1 = None
        mul_207: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(eq_279, ne_8);  eq_279 = ne_8 = None
        logical_not: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.logical_not.default(mul_207);  mul_207 = None

        # File: sampling_graph/backends/kernel.py in masked, code: logits = self.logits.float()
        convert_element_type_4: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.prims.convert_element_type.default(arg7_1, torch.float32);  arg7_1 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem, full_default_2)
        full_default_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_3, full_default_14);  ge_3 = full_default_14 = None

        # File: sampling_graph/core/candidates.py in _map_kept, code: window = self.window.rejecting(~self.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_11);  bitwise_and_11 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_15, full_default_2);  bitwise_not_2 = full_default_15 = full_default_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_9, [arg3_1, 1], [1, 1]);  where_9 = None

        # File: sampling_graph/core/candidates.py in mapped, code: return term(tokens, *own[3:]).where(logits >= tokens.window.floor, otherwise)
        ge_5: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.ge.Tensor(convert_element_type_4, as_strided_3);  as_strided_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg3_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_209: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_4, as_strided_1)
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_187: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_4, as_strided_1);  convert_element_type_4 = as_strided_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg3_1, 1], [1, 1]);  arg3_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_176: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_187, as_strided_2);  sub_187 = as_strided_2 = None
        where_10: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_209, full_default_16, mul_176);  eq_209 = full_default_16 = mul_176 = None

        # File: sampling_graph/core/candidates.py in mapped, code: return term(tokens, *own[3:]).where(logits >= tokens.window.floor, otherwise)
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(ge_5, where_10, full_default_17);  ge_5 = where_10 = full_default_17 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_166: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem_10, getitem)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_153: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem_10, getitem);  getitem_10 = None
        mul_150: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_153, full_2);  sub_153 = None
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_166, full_default_11, mul_150);  eq_166 = full_default_11 = mul_150 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_11, 1);  getitem_11 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: redrawn = first.window.gaps(repeated.window.top) + repeated.mass().log()
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_min_2);  clamp_min_2 = None
        add_337: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(where_7, log);  where_7 = log = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_12, 1);  getitem_12 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: by_second = second.gaps() + (redrawn - second.only(rows).mass().log())
        log_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_min_3);  clamp_min_3 = None
        sub_211: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_337, log_1);  add_337 = log_1 = None
        add_432: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.add.Tensor(where_11, sub_211);  where_11 = sub_211 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: odds = torch.logaddexp(first.window.gaps(fresh.masked()), by_second)
        eq_280: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(where_13, add_432)
        logical_and: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.logical_and.default(logical_not, eq_280);  logical_not = eq_280 = None
        ge_6: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.ge.Tensor(where_13, add_432)
        where_15: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(ge_6, add_432, where_13)
        where_14: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(ge_6, where_13, add_432);  ge_6 = add_432 = None
        sub_226: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(where_15, where_14);  where_15 = None
        exp: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.exp.default(sub_226);  sub_226 = None
        log1p: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.log1p.default(exp);  exp = None
        add_451: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.add.Tensor(where_14, log1p);  where_14 = log1p = None
        where_16: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(logical_and, where_13, add_451);  logical_and = where_13 = add_451 = None

        # File: sampling_graph/backends/protocol.py in replaced, code: return self.holding(logits.where(rows, self.masked(kept)))
        where_17: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, where_16, getitem_14);  where_16 = getitem_14 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_16: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan, ne);  isnan = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        full_default_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_16, full_default_24, full_default_22);  bitwise_and_16 = full_default_24 = full_default_22 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_19, [arg0_1, 1]);  where_19 = None
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/core/candidates.py in replaced, code: window = replace(own.window, sharpness=self.window.sharpness.masked_fill(rows, 1))
        full_default_23: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, full_default_23, full_2);  full_default_23 = full_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_18, [arg0_1, 1]);  where_18 = None
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in replaced, code: return replace(own, window=window, greedy=self.greedy & ~rows)
        bitwise_not_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_14);  bitwise_and_14 = None
        bitwise_and_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_1, bitwise_not_5);  full_default_1 = bitwise_not_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(bitwise_and_15, [arg0_1, 1]);  bitwise_and_15 = None
        select_7: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg8_1, [arg0_1]);  arg8_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_28: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_13: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_28, -7046029254386353131);  add_28 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_13, 30)
        bitwise_and: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_13, bitwise_and);  mul_13 = bitwise_and = None
        mul_18: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_18, 27)
        bitwise_and_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_18, bitwise_and_1);  mul_18 = bitwise_and_1 = None
        mul_23: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_23, 31)
        bitwise_and_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_23, bitwise_and_2);  mul_23 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default, 1, 0);  full_default = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_57: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_30: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_57, -7046029254386353131);  add_57 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_30, 30)
        bitwise_and_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_30, bitwise_and_3);  mul_30 = bitwise_and_3 = None
        mul_35: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_35, 27)
        bitwise_and_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_35, bitwise_and_4);  mul_35 = bitwise_and_4 = None
        mul_40: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_40, 31)
        bitwise_and_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_40, bitwise_and_5);  mul_40 = bitwise_and_5 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_12 = torch.ops.sampling_graph.run_rows.default(where_17, None, None, 'window/2 draw', [select_8, select_9, select_7, bitwise_xor_6], 0, 1);  where_17 = select_8 = select_9 = select_7 = bitwise_xor_6 = None
        getitem_16: "i64[batch, 1][1, 1]cpu" = run_rows_12[0]
        getitem_17: "b8[batch, 1][1, 1]cpu" = run_rows_12[1];  run_rows_12 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_10: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_16, 1, 0);  getitem_16 = None
        select_11: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_17, 1, 0);  getitem_17 = None
        return (select_10, select_11)
